//! The package mounts sticks read-only, so that pulling one leaves it clean. Its helper makes one
//! writable for as long as a connection is held, and so no longer than the kiosk lives.

use std::io;
use std::path::Path;

const HELPER: &str = "/run/tradebench-stick-writer";

/// A stick can be written until this is dropped. Close its files first.
pub struct Writing {
    _lease: Option<system::Lease>,
}

impl Writing {
    /// For the stick that `path` is on. Anywhere else, it does nothing.
    pub fn begin(path: &Path) -> io::Result<Self> {
        Self::through(Path::new(HELPER), Path::new(super::ROOT), path)
    }

    pub(super) fn through(helper: &Path, root: &Path, path: &Path) -> io::Result<Self> {
        let path = std::path::absolute(path)?;
        let lease = match path.strip_prefix(root).ok().and_then(|below| below.iter().next()) {
            Some(name) if helper.exists() => Some(system::Lease::take(helper, &name.to_string_lossy())?),
            _ => None,
        };
        Ok(Self { _lease: lease })
    }
}

#[cfg(unix)]
mod system {
    use std::io::{self, BufRead, BufReader, ErrorKind, Write};
    use std::net::Shutdown;
    use std::os::unix::net::UnixStream;
    use std::path::Path;
    use std::time::Duration;

    const PATIENCE: Duration = Duration::from_secs(60);

    pub struct Lease(UnixStream);

    impl Lease {
        pub fn take(helper: &Path, name: &str) -> io::Result<Self> {
            let lease = Self(UnixStream::connect(helper)?);
            lease.0.set_read_timeout(Some(PATIENCE))?;
            writeln!(&lease.0, "{name}")?;
            let mut answer = String::new();
            BufReader::new(&lease.0).read_line(&mut answer)?;
            let (kind, cause) = match answer.trim() {
                "ok" => return Ok(lease),
                "gone" => (ErrorKind::NotFound, "the stick was pulled out"),
                "locked" => (ErrorKind::ReadOnlyFilesystem, "the stick is write-protected"),
                "unclean" => (
                    ErrorKind::ReadOnlyFilesystem,
                    "the stick was not ejected from Windows, so it can only be read. \
                     Let Windows repair it, then eject it",
                ),
                _ => (ErrorKind::Other, "the stick cannot be written to, and may be faulty"),
            };
            Err(io::Error::new(kind, cause))
        }
    }

    impl Drop for Lease {
        /// The helper hangs up once the stick is read-only again, and so safe to pull.
        fn drop(&mut self) {
            if self.0.shutdown(Shutdown::Write).is_ok() {
                let _ = io::copy(&mut self.0, &mut io::sink());
            }
        }
    }
}

#[cfg(not(unix))]
mod system {
    pub struct Lease;

    impl Lease {
        pub fn take(_helper: &std::path::Path, _name: &str) -> std::io::Result<Self> {
            Ok(Self)
        }
    }
}
