//! The record store's config. Nothing here opens a connection.

use std::fs;

use crate::fixtures::{SECRET, setup};
use crate::records::xapi::{CONFIG_FILE, Config, ConfigError, Setup};

const ENDPOINT: &str = "https://lrs.school.example/xapi";

#[test]
fn an_endpoint_is_https_or_on_this_machine() {
    for (typed, expected) in [
        (" HTTPS://LRS.school.example:443/xapi/ ", Ok(ENDPOINT)),
        ("https://lrs.school.example/xapi/statements", Ok(ENDPOINT)),
        ("http://127.0.0.1:8100/xAPI", Ok("http://127.0.0.1:8100/xAPI")),
        ("http://[::1]:8100", Ok("http://[::1]:8100")),
        ("http://localhost/", Ok("http://localhost")),
        ("http://lrs.school.example/xapi", Err(ConfigError::NotHttps)),
        ("http://127.0.0.1.school.example/", Err(ConfigError::NotHttps)),
        ("https://kiosk:open-sesame@lrs.school.example/", Err(ConfigError::NotAnAddress)),
        ("https://lrs.school.example/?key=1", Err(ConfigError::NotAnAddress)),
        ("https://lrs.school.example:99999/", Err(ConfigError::NotAnAddress)),
        ("lrs.school.example", Err(ConfigError::NotAnAddress)),
        ("ftp://lrs.school.example", Err(ConfigError::NotAnAddress)),
    ] {
        assert_eq!(Config::new(setup(typed)).map(|it| it.endpoint()), expected.map(str::to_owned), "{typed}");
    }
}

#[test]
fn the_rest_of_a_setup_is_checked_too() {
    let not_pem = Some("Cargo.toml".into());
    for (setup, error) in [
        (Setup { secret: String::new(), ..setup(ENDPOINT) }, ConfigError::BadCredentials),
        (Setup { key: "a:b".into(), ..setup(ENDPOINT) }, ConfigError::BadCredentials),
        (Setup { home_page: Some("our school".into()), ..setup(ENDPOINT) }, ConfigError::BadHomePage),
        (Setup { ca_file: not_pem, ..setup(ENDPOINT) }, ConfigError::NoCertificate),
    ] {
        assert_eq!(Config::new(setup).unwrap_err(), error);
    }
}

#[test]
fn it_is_off_until_saved_and_only_its_owner_can_read_it() {
    let folder = tempfile::tempdir().unwrap();
    let folder = &folder.path().join("data");
    assert!(Config::load(folder).unwrap().is_none());
    Config::new(setup(ENDPOINT)).unwrap().save(folder).unwrap();
    let config = Config::load(folder).unwrap().unwrap();
    assert_eq!(format!("{config:?}"), format!("Config {{ endpoint: {ENDPOINT:?}, .. }}"));
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(folder.join(CONFIG_FILE)).unwrap()) & 0o777,
        0o600
    );
    Config::remove(folder).unwrap();
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn a_mistyped_file_is_named_but_not_quoted() {
    let folder = tempfile::tempdir().unwrap();
    for text in [
        format!("\"{SECRET}\""),
        format!("{{\"{SECRET}\": 1}}"),
        format!(r#"{{"endpoint": "{SECRET}", "key": "a", "secret": "b"}}"#),
    ] {
        fs::write(folder.path().join(CONFIG_FILE), text).unwrap();
        let error = Config::load(folder.path()).unwrap_err().to_string();
        assert!(error.contains("xapi.json: ") && !error.contains(SECRET), "{error}");
    }
}

#[test]
fn a_file_of_version_0_1_still_loads() {
    let folder = tempfile::tempdir().unwrap();
    let text = r#"{
  "endpoint": "https://lrs.school.example/xapi/",
  "key": "kiosk",
  "secret": "open-sesame",
  "home_page": "https://school.example",
  "ca_pem": "-----BEGIN CERTIFICATE-----\nCERTIFICATE_ON_ONE_LINE\n-----END CERTIFICATE-----\n"
}
"#;
    let pem = rcgen::generate_simple_self_signed(["lrs.school.example".to_owned()]).unwrap().cert.pem();
    let base64: String = pem.lines().filter(|line| !line.starts_with('-')).collect();
    fs::write(folder.path().join(CONFIG_FILE), text.replace("CERTIFICATE_ON_ONE_LINE", &base64)).unwrap();
    assert_eq!(Config::load(folder.path()).unwrap().unwrap().endpoint(), ENDPOINT);
}
