//! The two I²C chips, as far as the drivers use them. `Default` is the state at power-on.

pub struct Mcp23017 {
    registers: [u8; 0x16],
}

impl Default for Mcp23017 {
    fn default() -> Self {
        Self { registers: std::array::from_fn(|register| if register < 2 { 0xFF } else { 0 }) }
    }
}

impl Mcp23017 {
    pub fn write(&mut self, bytes: &[u8]) {
        self.registers[usize::from(bytes[0])..][..bytes.len() - 1].copy_from_slice(&bytes[1..]);
    }

    pub fn directions(&self) -> [u8; 2] {
        [self.registers[0], self.registers[1]]
    }

    /// An input without its pull-up floats, and reads low.
    pub fn read(&self, register: u8, is_pulled_low: impl Fn(u8) -> bool) -> u8 {
        let Some(port @ 0..=1) = register.checked_sub(0x12) else {
            return self.registers[usize::from(register)];
        };
        let [inputs, inverted, pull_ups] =
            [0x00, 0x02, 0x0C].map(|base| self.registers[usize::from(base + port)]);
        let low: u8 = (0..8).filter(|pin| is_pulled_low(port * 8 + pin)).map(|pin| 1 << pin).sum();
        (pull_ups & !low ^ inverted) & inputs
    }
}

#[derive(Default)]
pub struct Ssd1306 {
    lit: std::collections::BTreeSet<(u32, u32)>,
    is_on: bool,
    has_charge_pump: bool,
    is_horizontal: bool,
    columns: (u8, u8),
    pages: (u8, u8),
    /// Column and page.
    next: (u8, u8),
    pub data_bytes: usize,
}

impl Ssd1306 {
    pub fn shows(&self, x: u32, y: u32) -> bool {
        self.is_on && self.has_charge_pump && self.lit.contains(&(x, y))
    }

    pub fn write(&mut self, bytes: &[u8]) {
        match bytes {
            [0x00, commands @ ..] => self.commands(commands),
            [0x40, data @ ..] => {
                for &byte in data {
                    self.data(byte);
                }
            }
            _ => panic!("no control byte in {bytes:02X?}"),
        }
    }

    fn commands(&mut self, mut bytes: &[u8]) {
        while let Some(command) = bytes.first() {
            let arguments = match command {
                0x21 | 0x22 => 2,
                0x20 | 0x81 | 0x8D | 0xA8 | 0xD3 | 0xD5 | 0xD9 | 0xDA | 0xDB => 1,
                0x40 | 0xA1 | 0xA4 | 0xA6 | 0xAE | 0xAF | 0xC8 => 0,
                _ => panic!("unknown command {command:02X}"),
            };
            match bytes[..=arguments] {
                [0x20, mode] => self.is_horizontal = mode == 0,
                [0x21, first, last] => (self.columns, self.next.0) = ((first, last), first),
                [0x22, first, last] => (self.pages, self.next.1) = ((first, last), first),
                [0x8D, setting] => self.has_charge_pump = setting == 0x14,
                [power @ (0xAE | 0xAF)] => self.is_on = power == 0xAF,
                _ => {}
            }
            bytes = &bytes[arguments + 1..];
        }
    }

    fn data(&mut self, byte: u8) {
        self.data_bytes += 1;
        if !self.is_horizontal {
            return;
        }
        let (column, page) = self.next;
        for bit in 0..8 {
            let pixel = (u32::from(column), u32::from(page) * 8 + bit);
            if byte >> bit & 1 == 1 {
                self.lit.insert(pixel);
            } else {
                self.lit.remove(&pixel);
            }
        }
        self.next = match (column == self.columns.1, page == self.pages.1) {
            (false, _) => (column + 1, page),
            (true, false) => (self.columns.0, page + 1),
            (true, true) => (self.columns.0, self.pages.0),
        };
    }
}
