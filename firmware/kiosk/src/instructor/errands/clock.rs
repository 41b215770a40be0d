//! Sets the system's clock through the package's helper, since the kiosk has no right to.

use anyhow::Result;

const UNAVAILABLE: &str = "only an installed kiosk sets its own clock; here, use the system's settings";

#[cfg(unix)]
pub fn set(time: jiff::Timestamp) -> Result<()> {
    use std::io::{BufRead, BufReader, Write};

    use anyhow::Context;

    let mut helper =
        std::os::unix::net::UnixStream::connect("/run/tradebench-clock").ok().context(UNAVAILABLE)?;
    helper.set_read_timeout(Some(std::time::Duration::from_secs(20)))?;
    writeln!(helper, "{}", time.as_second())?;
    let mut answer = String::new();
    BufReader::new(helper).read_line(&mut answer)?;
    anyhow::ensure!(answer.trim() == "ok", "the clock was not set: {}", answer.trim());
    Ok(())
}

#[cfg(not(unix))]
pub fn set(_: jiff::Timestamp) -> Result<()> {
    anyhow::bail!(UNAVAILABLE)
}
