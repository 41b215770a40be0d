//! The file that turns the record store on. It holds the credentials, so only its owner may read it.

use std::fmt;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use serde::{Deserialize, Serialize};

use super::endpoint::Endpoint;
use super::hold::Hold;
use crate::Passphrase;

pub const CONFIG_FILE: &str = "xapi.json";
const SCRATCH_FILE: &str = "xapi.tmp";
const MAX_FILE_BYTES: u64 = 1 << 20;

/// What the technician gives. It has no `Debug`, because of the secret.
#[derive(Clone, Default)]
pub struct Setup {
    pub endpoint: String,
    pub key: String,
    pub secret: String,
    /// PEM certificates, an authority's or the server's own, to trust in place of the system's and the
    /// public ones. They are copied into the config.
    pub ca_file: Option<PathBuf>,
    /// The `homePage` of students' accounts, to match another system's. By default, the store's origin.
    pub home_page: Option<String>,
}

#[derive(Clone)]
pub struct Config {
    pub(super) endpoint: Endpoint,
    pub(super) certificates: Vec<CertificateDer<'static>>,
    /// Shared by the clones of a config, so that an export honors a wait that the worker was asked for.
    pub(super) hold: Hold,
    stored: Stored,
    find_lab: Arc<dyn Fn() -> Option<Lab> + Send + Sync>,
}

/// What a kiosk needs in order to share more than attempts.
#[derive(Clone)]
pub struct Lab {
    pub passphrase: Passphrase,
    /// The name that the other kiosks list this one under.
    pub kiosk: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    endpoint: String,
    key: String,
    secret: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    home_page: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ca_pem: Option<String>,
}

/// None quotes a value, since any of them may be a secret in the wrong place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConfigError {
    #[error("the endpoint must be like https://lrs.school.example/xapi, with no user, password or query")]
    NotAnAddress,
    #[error("the endpoint must start with https://, unless it is on this machine")]
    NotHttps,
    #[error("the key and the secret must both be given, and the key may not have a colon")]
    BadCredentials,
    #[error("the home page must be like https://school.example")]
    BadHomePage,
    #[error("the CA file has no certificate in PEM form")]
    NoCertificate,
    #[error("{}: {cause}", file.display())]
    File { file: PathBuf, cause: String },
}

impl Config {
    pub fn new(setup: Setup) -> Result<Self, ConfigError> {
        let Setup { endpoint, key, secret, ca_file, home_page } = setup;
        let pem = |file: PathBuf| read(&file).map_err(|error| in_file(&file, error));
        let ca_pem = ca_file.map(pem).transpose()?.map(|pem| only_certificates(&pem));
        Self::check(Stored { endpoint, key, secret, home_page, ca_pem })
    }

    /// `None` if the data folder has no config, which leaves the record store off.
    pub fn load(folder: &Path) -> Result<Option<Self>, ConfigError> {
        let file = folder.join(CONFIG_FILE);
        let text = match read(&file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            other => other.map_err(|error| in_file(&file, error))?,
        };
        let stored = serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
            let expected = "JSON with the texts endpoint, key and secret, and perhaps home_page and ca_pem";
            in_file(&file, format!("line {}, column {}: expected {expected}", error.line(), error.column()))
        })?;
        Self::check(stored).map(Some).map_err(|error| in_file(&file, error))
    }

    /// A power cut leaves the old config or the new.
    pub fn save(&self, folder: &Path) -> Result<(), ConfigError> {
        let (scratch, file) = (folder.join(SCRATCH_FILE), folder.join(CONFIG_FILE));
        let write = || {
            fs::create_dir_all(folder)?;
            remove(&scratch)?;
            let mut options = OpenOptions::new();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            let mut output = options.write(true).create_new(true).open(&scratch)?;
            writeln!(output, "{}", serde_json::to_string_pretty(&self.stored)?)?;
            output.sync_all()?;
            fs::rename(&scratch, &file)?;
            sync(folder)
        };
        write().map_err(|error| in_file(&file, error))
    }

    /// Turns the record store off, and forgets the credentials.
    pub fn remove(folder: &Path) -> Result<(), ConfigError> {
        let file = folder.join(CONFIG_FILE);
        let removed = remove(&folder.join(SCRATCH_FILE)).and_then(|_| remove(&file));
        removed
            .and_then(|was_there| if was_there { sync(folder) } else { Ok(()) })
            .map_err(|error| in_file(&file, error))
    }

    /// `find` is asked before each sync, so a passphrase that is set later takes effect at once.
    pub fn with_lab(self, find: impl Fn() -> Option<Lab> + Send + Sync + 'static) -> Self {
        Self { find_lab: Arc::new(find), ..self }
    }

    pub(super) fn lab(&self) -> Option<Lab> {
        (self.find_lab)()
    }

    /// Safe to show. It also names the store in the journal's acknowledgments.
    pub fn endpoint(&self) -> String {
        self.endpoint.url()
    }

    pub(super) fn home_page(&self) -> &str {
        self.stored.home_page.as_deref().unwrap_or(&self.endpoint.origin)
    }

    pub(super) fn authorization(&self) -> String {
        format!("Basic {}", STANDARD.encode(format!("{}:{}", self.stored.key, self.stored.secret)))
    }

    fn check(stored: Stored) -> Result<Self, ConfigError> {
        let endpoint = Endpoint::parse(&stored.endpoint)?;
        if stored.key.is_empty() || stored.secret.is_empty() || stored.key.contains(':') {
            return Err(ConfigError::BadCredentials);
        }
        if stored
            .home_page
            .as_deref()
            .is_some_and(|it| it.trim() != it || Endpoint::parse(it) == Err(ConfigError::NotAnAddress))
        {
            return Err(ConfigError::BadHomePage);
        }
        let certificates = stored.ca_pem.as_deref().map(certificates).unwrap_or_default();
        if stored.ca_pem.is_some() && certificates.is_empty() {
            return Err(ConfigError::NoCertificate);
        }
        Ok(Self { endpoint, certificates, hold: Hold::default(), stored, find_lab: Arc::new(|| None) })
    }
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config").field("endpoint", &self.endpoint()).finish_non_exhaustive()
    }
}

fn certificates(pem: &str) -> Vec<CertificateDer<'static>> {
    CertificateDer::pem_slice_iter(pem.trim_start_matches('\u{feff}').as_bytes())
        .map_while(Result::ok)
        .collect()
}

/// A server's PEM file often holds its private key too, which must not be copied to a kiosk.
fn only_certificates(pem: &str) -> String {
    let block = |certificate: &CertificateDer<'_>| {
        format!("-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n", STANDARD.encode(certificate))
    };
    certificates(pem).iter().map(block).collect()
}

fn read(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if File::open(file)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other("the file is larger than 1 MiB"));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Returns whether there was such a file.
fn remove(file: &Path) -> io::Result<bool> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        other => other.map(|()| true),
    }
}

fn sync(folder: &Path) -> io::Result<()> {
    board::flash::Flash::sync_folder(&mut board::flash::Directory::new(folder)).map_err(io::Error::other)
}

fn in_file(file: &Path, cause: impl ToString) -> ConfigError {
    ConfigError::File { file: file.to_owned(), cause: cause.to_string() }
}
