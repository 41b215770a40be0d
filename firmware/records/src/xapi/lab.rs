//! What the lab's kiosks tell each other through the store, and the key that seals it.
//!
//! A bundle is a run of the journal's envelopes, encrypted and signed with ChaCha20-Poly1305. The
//! key comes from the lab's passphrase, so the store can neither read a bundle nor make one.

use argon2::{Algorithm, Argon2, Params, Version};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::hmac;
use serde_json::json;
use uuid::Uuid;

use super::statement::RECORD;
use crate::Passphrase;

/// These decide the key, so they are frozen.
const SALT: &[u8] = b"tradebench lab key 1";
const MEMORY_KIB: u32 = 32 << 10;
const PASSES: u32 = 3;

const SHARED: &str = "http://adlnet.gov/expapi/verbs/shared";

#[derive(Clone)]
pub struct LabKey {
    cipher: LessSafeKey,
    digest: hmac::Key,
}

impl LabKey {
    /// Slow, on purpose.
    pub fn new(passphrase: &Passphrase) -> Option<Self> {
        let params = Params::new(MEMORY_KIB, PASSES, 1, Some(64)).ok()?;
        let mut keys = [0; 64];
        let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
        argon2.hash_password_into(passphrase.as_str().as_bytes(), SALT, &mut keys).ok()?;
        Some(Self {
            cipher: LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, &keys[..32]).ok()?),
            digest: hmac::Key::new(hmac::HMAC_SHA256, &keys[32..]),
        })
    }

    /// What the lab's bundles are fetched by. Labs that share a store each have their own.
    pub fn registration(&self) -> Uuid {
        self.id_of(b"registration")
    }

    /// The statement's id and the sealed bytes. Both follow from the envelopes, so a resend is the same statement.
    pub fn seal(&self, envelopes: &[u8]) -> Option<(Uuid, Vec<u8>)> {
        let (id, mut sealed) = (self.id_of(envelopes), envelopes.to_vec());
        self.cipher.seal_in_place_append_tag(nonce(id), Aad::from(id.as_bytes()), &mut sealed).ok()?;
        Some((id, sealed))
    }

    /// `None` unless this lab sealed exactly these bytes under this id.
    pub fn open(&self, id: Uuid, mut sealed: Vec<u8>) -> Option<Vec<u8>> {
        let length = self.cipher.open_in_place(nonce(id), Aad::from(id.as_bytes()), &mut sealed).ok()?.len();
        sealed.truncate(length);
        Some(sealed)
    }

    pub fn statement(&self, id: Uuid, sealed: &[u8], home_page: &str) -> String {
        json!({
            "id": id,
            "actor": { "objectType": "Agent", "account": { "homePage": home_page, "name": "tradebench-lab" } },
            "verb": { "id": SHARED, "display": { "en-US": "shared" } },
            "object": { "objectType": "Activity", "id": "urn:tradebench:lab" },
            "context": {
                "registration": self.registration(),
                "platform": "Tradebench",
                "extensions": { RECORD: STANDARD.encode(sealed) },
            },
        })
        .to_string()
    }

    fn id_of(&self, bytes: &[u8]) -> Uuid {
        let digest = hmac::sign(&self.digest, bytes);
        uuid::Builder::from_random_bytes(std::array::from_fn(|at| digest.as_ref()[at])).into_uuid()
    }
}

/// From a keyed digest of the contents, so that no two bundles have the same.
fn nonce(id: Uuid) -> Nonce {
    Nonce::assume_unique_for_key(std::array::from_fn::<_, NONCE_LEN, _>(|at| id.as_bytes()[at]))
}
