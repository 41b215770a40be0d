//! Which servers' certificates a kiosk believes.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{WebPkiServerVerifier, verify_server_name};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};

use super::CertificateFault;

/// The usual check of a chain, which also lets a server show a trusted certificate as its own.
#[derive(Debug)]
pub struct Trust {
    chains: Arc<WebPkiServerVerifier>,
    given: Vec<CertificateDer<'static>>,
    system: Vec<CertificateDer<'static>>,
}

impl Trust {
    /// Trusts the certificates `given` alone. With none, it trusts the system's and the public ones.
    pub fn new(given: Vec<CertificateDer<'static>>, provider: Arc<CryptoProvider>) -> Result<Self, Error> {
        let mut roots = RootCertStore::empty();
        let mut system = Vec::new();
        if given.is_empty() {
            roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
            // One unreadable file in the system's folder is no reason to distrust the rest.
            system = rustls_native_certs::load_native_certs().certs;
        }
        roots.add_parsable_certificates(given.iter().chain(&system).cloned());
        let chains = WebPkiServerVerifier::builder_with_provider(Arc::new(roots), provider).build();
        // It fails only if not one certificate could be read.
        let chains = chains.or(Err(CertificateError::BadEncoding))?;
        Ok(Self { chains, given, system })
    }
}

impl ServerCertVerifier for Trust {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let error = match self.chains.verify_server_cert(shown, intermediates, name, ocsp, now) {
            Err(Error::InvalidCertificate(error)) => error,
            other => return other,
        };
        // A chain may not begin with a certificate that is marked as a CA, as self-signed ones often
        // are. Its dates are checked before that mark is, so any other fault means that they are good.
        let is_out_of_date =
            matches!((&error).into(), CertificateFault::NotYetValid | CertificateFault::Expired);
        let is_given = self.given.contains(shown);
        if is_out_of_date || !(is_given || self.system.contains(shown)) {
            return Err(error.into());
        }
        match verify_server_name(&ParsedCertificate::try_from(shown)?, name) {
            // It names no host at all, and the technician gave it for this one.
            Err(Error::InvalidCertificate(CertificateError::NotValidForNameContext {
                presented, ..
            })) if is_given && presented.is_empty() => {}
            named => named?,
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.chains.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.chains.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.chains.supported_verify_schemes()
    }
}
