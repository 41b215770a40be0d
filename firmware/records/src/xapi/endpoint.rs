//! The record store's address. Requests carry the credentials, so none may go anywhere else.

use std::net::IpAddr;

use ureq::http::Uri;

use super::ConfigError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    /// `https://host:port`, in lower case and without the scheme's usual port.
    pub origin: String,
    /// With no slash at its end.
    path: String,
    pub is_loopback: bool,
}

impl Endpoint {
    pub fn parse(text: &str) -> Result<Self, ConfigError> {
        let text = text.trim();
        let uri: Uri = text.parse().or(Err(ConfigError::NotAnAddress))?;
        if text.contains(['?', '#']) {
            return Err(ConfigError::NotAnAddress);
        }
        let origin = origin(&uri).ok_or(ConfigError::NotAnAddress)?;
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        let is_loopback =
            host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        if !origin.starts_with("https:") && !is_loopback {
            return Err(ConfigError::NotHttps);
        }
        let path = uri.path().trim_end_matches('/');
        Ok(Self { origin, path: path.strip_suffix("/statements").unwrap_or(path).to_owned(), is_loopback })
    }

    pub fn url(&self) -> String {
        format!("{}{}", self.origin, self.path)
    }

    pub fn statements(&self) -> String {
        format!("{}/statements", self.url())
    }

    /// Where a `more` link leads, if that is the same server.
    pub fn follow(&self, link: &str) -> Option<String> {
        let is_path = link.starts_with('/') && !link.starts_with("//");
        let url = if is_path { format!("{}{link}", self.origin) } else { link.to_owned() };
        (origin(&url.parse().ok()?)? == self.origin).then_some(url)
    }
}

/// `None` unless it is HTTP or HTTPS, with a host, no user and no nonsense for a port.
fn origin(uri: &Uri) -> Option<String> {
    let scheme = uri.scheme_str()?.to_ascii_lowercase();
    let usual_port = match scheme.as_str() {
        "https" => ":443",
        "http" => ":80",
        _ => return None,
    };
    let (authority, host) = (uri.authority()?.as_str(), uri.host().filter(|host| !host.is_empty())?);
    let is_sound = !authority.contains('@') && (authority == host || uri.port_u16().is_some());
    let authority = authority.strip_suffix(usual_port).unwrap_or(authority).to_ascii_lowercase();
    is_sound.then(|| format!("{scheme}://{authority}"))
}
