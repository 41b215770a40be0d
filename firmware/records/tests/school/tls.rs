//! Real TLS handshakes with the mock store. The system's certificates are tested end to end, where a
//! process can be given its own.

use std::fs;

use rcgen::{BasicConstraints, Certificate, CertificateParams, DnType, IsCa, Issuer, KeyPair, date_time_ymd};

use crate::fixtures::*;
use crate::mock_store::MockStore;
use crate::records::xapi::CertificateFault::{self, Expired, NotYetValid, Untrusted, WrongName};
use crate::records::xapi::{CONFIG_FILE, Config, Setup, SyncError, prove};

const HOST: &str = "127.0.0.1";
const CA: IsCa = IsCa::Ca(BasicConstraints::Unconstrained);

fn described(hosts: &[&str], is_ca: IsCa) -> CertificateParams {
    let hosts: Vec<_> = hosts.iter().map(|host| host.to_string()).collect();
    let mut params = CertificateParams::new(hosts).unwrap();
    params.is_ca = is_ca;
    params
}

fn valid_in(year: i32, mut params: CertificateParams) -> CertificateParams {
    params.not_before = date_time_ymd(year, 1, 1);
    params.not_after = date_time_ymd(year, 12, 31);
    params
}

/// Goes through the config file, as a kiosk does.
#[track_caller]
fn check(shown: &Certificate, key: &KeyPair, given: Option<&Certificate>, fault: Option<CertificateFault>) {
    let (store, folder) = (MockStore::start_https(shown, key), tempfile::tempdir().unwrap());
    let file = folder.path().join("given.pem");
    if let Some(given) = given {
        fs::write(&file, key.serialize_pem() + &given.pem()).unwrap();
    }
    let setup = Setup { ca_file: given.map(|_| file), ..setup(&store.endpoint) };
    Config::new(setup).unwrap().save(folder.path()).unwrap();
    assert!(!fs::read_to_string(folder.path().join(CONFIG_FILE)).unwrap().contains("PRIVATE"));

    let mut kiosk = Kiosk::new(&store.endpoint);
    kiosk.config = Config::load(folder.path()).unwrap().unwrap();
    kiosk.play("Zoë", 0..30, NOON);
    assert_eq!(prove(&kiosk.config).err(), fault.map(SyncError::Certificate));
    assert_eq!(kiosk.sync().sent, if fault.is_none() { 30 } else { 0 });
    assert_eq!(store.state().requests.is_empty(), fault.is_some());
}

#[test]
fn a_private_authority_is_trusted_when_it_is_given() {
    let (key, authority_key) = (KeyPair::generate().unwrap(), KeyPair::generate().unwrap());
    let mut params = described(&[], CA);
    params.distinguished_name.push(DnType::CommonName, "School CA");
    let authority = params.self_signed(&authority_key).unwrap();
    let impostor = params.self_signed(&KeyPair::generate().unwrap()).unwrap();
    let issuer = Issuer::new(params, authority_key);
    let issued = |params: CertificateParams| params.signed_by(&key, &issuer).unwrap();

    let server = issued(described(&[HOST], IsCa::NoCa));
    check(&server, &key, Some(&authority), None);
    check(&server, &key, Some(&server), None);
    check(&server, &key, None, Some(Untrusted));
    check(&server, &key, Some(&impostor), Some(Untrusted));
    for (params, fault) in [
        (described(&["lrs.school.example"], IsCa::NoCa), WrongName),
        (described(&[], IsCa::NoCa), WrongName),
        (valid_in(2001, described(&[HOST], IsCa::NoCa)), Expired),
        (valid_in(2999, described(&[HOST], IsCa::NoCa)), NotYetValid),
    ] {
        check(&issued(params), &key, Some(&authority), Some(fault));
    }
}

#[test]
fn a_self_signed_certificate_is_trusted_when_it_is_given_even_if_marked_as_a_ca() {
    for is_ca in [IsCa::NoCa, CA] {
        let key = KeyPair::generate().unwrap();
        for (params, fault) in [
            (described(&[HOST], is_ca), None),
            (described(&[], is_ca), None),
            (described(&["lrs.school.example"], is_ca), Some(WrongName)),
            (valid_in(2001, described(&[HOST], is_ca)), Some(Expired)),
            (valid_in(2999, described(&[HOST], is_ca)), Some(NotYetValid)),
        ] {
            let certificate = params.self_signed(&key).unwrap();
            check(&certificate, &key, Some(&certificate), fault);
        }
        let ours = described(&[HOST], is_ca).self_signed(&key).unwrap();
        let lookalike = described(&[HOST], is_ca).self_signed(&KeyPair::generate().unwrap()).unwrap();
        check(&ours, &key, None, Some(Untrusted));
        check(&ours, &key, Some(&lookalike), Some(Untrusted));
    }
}
