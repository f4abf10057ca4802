//! Signs deliveries, so that a receiver knows that they are ours.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

pub struct Secret(pub Vec<u8>);

impl Secret {
    pub fn generate() -> Self {
        Self(rand::random::<[u8; 32]>().into())
    }

    pub fn shown(&self) -> String {
        format!("whsec_{}", STANDARD.encode(&self.0))
    }

    /// The `webhook-signature` header.
    pub fn sign(&self, id: &str, unix_seconds: i64, body: &str) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("HMAC takes a key of any length");
        let digest = mac.chain_update(format!("{id}.{unix_seconds}.{body}")).finalize();
        format!("v1,{}", STANDARD.encode(digest.into_bytes()))
    }
}
