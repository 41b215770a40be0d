//! The tables of `board.toml`: their keys and limits, and that nothing is wired twice.

use std::time::Duration;

use super::values::{Table, Value};
use super::{
    Address, BoardConfig, Buttons, Coil, Dial, Display, Handle, I2cBus, Level, Line, MAX_COIL_PULSE, PostPin,
    Probes, Rotation,
};

const LAST_HEADER_LINE: u32 = 27;
const LAST_LINE: u32 = 511;
const I2C_LINES: [Line; 2] = [Line(2), Line(3)];
/// A Pi pulls the lines up to this one high until a program takes them.
const LAST_LINE_PULLED_HIGH: Line = Line(8);
const SERIAL_OUT: Line = Line(14);
const SERIAL_IN: Line = Line(15);
const MOST_POSTS: usize = 64;
const DEFAULT_PULSE_MS: u32 = 80;
const DAY_S: u32 = 24 * 60 * 60;

pub fn board(root: &mut Table<'_>) -> BoardConfig {
    let display = root.table("display", display).unwrap_or_default();
    let gpio_chip = root.table("gpio", |gpio| gpio.optional("chip")?.name());
    let i2c_bus = root
        .table("i2c", |i2c| i2c.optional("bus")?.number(0..=255)?.try_into().ok())
        .map_or_else(I2cBus::default, I2cBus);
    let is_pi = gpio_chip
        .as_ref()
        .is_none_or(|label| super::PI_CHIPS.iter().any(|header| header.eq_ignore_ascii_case(label)));
    let mut wiring = Wiring { is_pi, lines: Vec::new(), addresses: Vec::new() };
    let config = BoardConfig {
        display,
        gpio_chip,
        i2c_bus,
        handle: root.table("handle", |table| wiring.handle(table)),
        coil: root.table("coil", |table| wiring.coil(table)),
        lamp: root.table("lamp", |table| wiring.required_line(table, "line")),
        probes: root.table("probes", |table| wiring.probes(table)),
        dial: root.table("dial", |table| wiring.dial(table)),
        buttons: root.table("buttons", |table| wiring.buttons(table)),
        oled: root.table("oled", |table| wiring.oled(table)),
    };
    wiring.refuse_clashes(i2c_bus);
    config
}

fn display(table: &mut Table<'_>) -> Option<Display> {
    let mut display = Display::default();
    let (rotation, dim_after) = (table.optional("rotation"), table.optional("dim_after_s"));
    if let Some(seconds) = dim_after.and_then(|value| value.number(0..=DAY_S)) {
        display.dim_after = (seconds > 0).then(|| Duration::from_secs(seconds.into()));
    }
    if let Some(rotation) = rotation {
        display.rotation = Some(rotation.number_as(Rotation::CHOICES, |degrees| degrees.try_into().ok())?);
    }
    Some(display)
}

/// Every line and address given out so far, with the value that asked for it.
struct Wiring<'a> {
    is_pi: bool,
    lines: Vec<(Line, Value<'a>)>,
    addresses: Vec<(Address, Value<'a>)>,
}

impl<'a> Wiring<'a> {
    fn line(&mut self, value: &Value<'a>) -> Option<Line> {
        let line = if self.is_pi {
            let wanted = format!("a BCM GPIO number from 0 to {LAST_HEADER_LINE}");
            value.number_as(&wanted, |line| (line <= LAST_HEADER_LINE).then_some(line))?
        } else {
            value.number(0..=LAST_LINE)?
        };
        self.lines.push((Line(line), value.clone()));
        Some(Line(line))
    }

    fn required_line(&mut self, table: &mut Table<'a>, key: &'static str) -> Option<Line> {
        self.line(&table.required(key)?)
    }

    /// For a switch, which has no resistor between the line and its rail.
    fn contact_line(&mut self, value: &Value<'a>, active: Level) -> Option<Line> {
        let line = self.line(value)?;
        let cause = match line {
            _ if !self.is_pi => return Some(line),
            SERIAL_OUT => "is the serial port's output, which a closed switch would short",
            _ if active == Level::High && I2C_LINES.contains(&line) => {
                "has a pull-up resistor on the Pi, so the handle would always read ON"
            }
            _ => return Some(line),
        };
        value.refuse(format!("GPIO {} {cause}; move `{}` to another line", line.0, value.path))
    }

    fn coil_line(&mut self, value: &Value<'a>) -> Option<Line> {
        let line = self.line(value)?;
        let cause = match line {
            _ if !self.is_pi => return Some(line),
            SERIAL_OUT | SERIAL_IN => "belongs to the serial port, which idles high",
            _ if line <= LAST_LINE_PULLED_HIGH => "is pulled high while the Pi starts",
            _ => return Some(line),
        };
        value.refuse(format!("GPIO {} {cause}, and would hold the coil on; use 9 to 13 or 16 to 27", line.0))
    }

    fn address(&mut self, value: &Value<'a>, first: u8, last: u8) -> Option<Address> {
        let wanted = format!("an address from {} to {}", Address(first), Address(last));
        let address = value.number_as(&wanted, |number| {
            u8::try_from(number).ok().filter(|number| (first..=last).contains(number)).map(Address)
        })?;
        self.addresses.push((address, value.clone()));
        Some(address)
    }

    fn handle(&mut self, table: &mut Table<'a>) -> Option<Handle> {
        match ["line", "active", "device", "key"].map(|key| table.optional(key)) {
            [Some(line), active, None, None] => {
                let active = active.as_ref().map_or(Some(Level::Low), level);
                let line = self.contact_line(&line, active.unwrap_or(Level::Low));
                Some(Handle::Line { line: line?, active: active? })
            }
            [None, None, Some(device), Some(key)] => {
                let (device, key) = (device.name(), key_name(&key));
                Some(Handle::Key { device: device?, key: key? })
            }
            _ => table
                .whole
                .refuse("[handle] needs either `line` (and `active`), or `device` and `key`".into()),
        }
    }

    fn coil(&mut self, table: &mut Table<'a>) -> Option<Coil> {
        let line = table.required("line").and_then(|line| self.coil_line(&line));
        let pulse_ms = match table.optional("pulse_ms") {
            Some(value) => value.number(10..=MAX_COIL_PULSE.as_millis() as u32)?,
            None => DEFAULT_PULSE_MS,
        };
        Some(Coil { line: line?, pulse: Duration::from_millis(pulse_ms.into()) })
    }

    fn probes(&mut self, table: &mut Table<'a>) -> Option<Probes> {
        let [red, black] = ["red", "black"].map(|key| self.required_line(table, key));
        let groups = table.required("posts")?;
        let posts = groups.list(|group| group.table(|group| self.posts(group)))?.concat();
        if posts.len() > MOST_POSTS {
            return groups.refuse(format!("there are {} posts; the limit is {MOST_POSTS}", posts.len()));
        }
        Some(Probes { red: red?, black: black?, posts })
    }

    fn posts(&mut self, group: &mut Table<'a>) -> Option<Vec<PostPin>> {
        match ["lines", "expander", "pins"].map(|key| group.optional(key)) {
            [Some(lines), None, None] => lines.list(|line| self.line(line).map(PostPin::Line)),
            [None, Some(expander), Some(pins)] => {
                let address = self.address(&expander, 0x20, 0x27);
                let mut taken = Vec::new();
                pins.list(|pin| {
                    let (name, bit) = expander_pin(pin)?;
                    if taken.contains(&bit) {
                        return pin.refuse(format!("{name} is used twice on this expander"));
                    }
                    taken.push(bit);
                    Some(PostPin::Expander { address: address?, bit })
                })
            }
            _ => group.whole.refuse("[[probes.posts]] needs either `lines`, or `expander` and `pins`".into()),
        }
    }

    fn dial(&mut self, table: &mut Table<'a>) -> Option<Dial> {
        let [vac, loz, ohms, clamp] =
            ["vac", "loz", "ohms", "clamp"].map(|key| self.contact_line(&table.required(key)?, Level::Low));
        Some(Dial { vac: vac?, loz: loz?, ohms: ohms?, clamp: clamp? })
    }

    fn buttons(&mut self, table: &mut Table<'a>) -> Option<Buttons> {
        let [start, stop] = ["start", "stop"].map(|key| self.contact_line(&table.required(key)?, Level::Low));
        let stop_is_normally_closed =
            table.optional("stop_contact").as_ref().map_or(Some(true), is_normally_closed);
        Some(Buttons { start: start?, stop: stop?, stop_is_normally_closed: stop_is_normally_closed? })
    }

    fn oled(&mut self, table: &mut Table<'a>) -> Option<Address> {
        if let Some(address) = table.optional("address") {
            return self.address(&address, 0x3C, 0x3D);
        }
        self.addresses.push((Address(0x3C), table.whole.clone()));
        Some(Address(0x3C))
    }

    fn refuse_clashes(mut self, bus: I2cBus) {
        refuse_repeats(&mut self.lines, |line| format!("GPIO {}", line.0));
        refuse_repeats(&mut self.addresses, |address| format!("address {address}"));
        if self.is_pi
            && bus == I2cBus::default()
            && let Some((_, user)) = self.addresses.first()
        {
            for (line, value) in self.lines.iter().filter(|(line, _)| I2C_LINES.contains(line)) {
                value.refuse::<()>(format!(
                    "GPIO {} carries I²C, which `{}` on line {} needs",
                    line.0,
                    user.path,
                    user.line()
                ));
            }
        }
    }
}

/// Blames each use after the first in the file.
fn refuse_repeats<T: PartialEq>(uses: &mut [(T, Value<'_>)], name: impl Fn(&T) -> String) {
    uses.sort_by_cached_key(|(_, value)| value.line());
    for (index, (used, value)) in uses.iter().enumerate() {
        if let Some((_, first)) = uses[..index].iter().find(|(earlier, _)| earlier == used) {
            let (name, path, line) = (name(used), &first.path, first.line());
            value.refuse::<()>(format!("{name} is used twice: `{path}` on line {line} has it too"));
        }
    }
}

fn level(value: &Value<'_>) -> Option<Level> {
    value.text_as(r#""low" or "high""#, |text| match text.to_lowercase().as_str() {
        "low" => Some(Level::Low),
        "high" => Some(Level::High),
        _ => None,
    })
}

fn is_normally_closed(value: &Value<'_>) -> Option<bool> {
    value.text_as(r#""nc" or "no""#, |text| match text.to_lowercase().as_str() {
        "nc" => Some(true),
        "no" => Some(false),
        _ => None,
    })
}

fn key_name(value: &Value<'_>) -> Option<String> {
    value.text_as(r#"a Linux key name such as "KEY_B" or "BTN_TRIGGER""#, |text| {
        let name = text.to_uppercase();
        #[cfg(target_os = "linux")]
        name.parse::<evdev::KeyCode>().ok()?;
        (name.starts_with("KEY_") || name.starts_with("BTN_")).then_some(name)
    })
}

/// The pin's name as the data sheet spells it, and its bit.
fn expander_pin(value: &Value<'_>) -> Option<(String, u8)> {
    let (name, bit) = value.text_as(r#""GPA0" to "GPA6" or "GPB0" to "GPB6""#, |text| {
        let name = text.to_uppercase();
        let &[b'G', b'P', port @ b'A'..=b'B', pin @ b'0'..=b'7'] = name.as_bytes() else { return None };
        Some((name, (port - b'A') * 8 + (pin - b'0')))
    })?;
    if bit % 8 == 7 {
        return value.refuse(format!("{name} of an MCP23017 is an output only, so it cannot be a post"));
    }
    Some((name, bit))
}
