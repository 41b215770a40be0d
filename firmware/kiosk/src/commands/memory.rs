//! A process's memory, as Linux counts it.

#[derive(Clone, Copy)]
pub enum Memory {
    Resident,
    /// The part of that which is mapped from files.
    Mapped,
    Peak,
}

impl Memory {
    pub fn megabytes(self) -> Option<f64> {
        self.megabytes_of(std::process::id())
    }

    pub fn megabytes_of(self, process: u32) -> Option<f64> {
        let field = match self {
            Self::Resident => "VmRSS:",
            Self::Mapped => "RssFile:",
            Self::Peak => "VmHWM:",
        };
        let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        let kibibytes =
            status.lines().find_map(|line| line.strip_prefix(field))?.split_whitespace().next()?;
        Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
    }
}
