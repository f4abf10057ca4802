//! What one X.509 certificate says.

use std::net::IpAddr;

use anyhow::{Context, ensure};
use rustls::pki_types::{
    CertificateDer, SignatureVerificationAlgorithm, SubjectPublicKeyInfoDer, UnixTime,
};
use webpki::RawPublicKeyEntity;
use x509_cert::der::oid::AssociatedOid;
use x509_cert::der::oid::db::rfc5280::ID_KP_SERVER_AUTH;
use x509_cert::der::{self, Decode, DecodeOwned, Encode, EncodeValue};
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::ext::pkix::{
    BasicConstraints, ExtendedKeyUsage, KeyUsage, NameConstraints, SubjectAltName,
};
use x509_cert::{TbsCertificate, Version};

pub struct Certificate {
    pub der: CertificateDer<'static>,
    pub key: SubjectPublicKeyInfoDer<'static>,
    parsed: x509_cert::Certificate,
}

impl Certificate {
    pub fn parse(der: &CertificateDer) -> anyhow::Result<Self> {
        let parsed = x509_cert::Certificate::from_der(der).context("it cannot be read")?;
        let key = parsed.tbs_certificate().subject_public_key_info().to_der()?.into();
        Ok(Self { der: der.clone().into_owned(), key, parsed })
    }

    fn body(&self) -> &TbsCertificate {
        self.parsed.tbs_certificate()
    }

    fn extension<T>(&self) -> der::Result<Option<T>>
    where
        T: DecodeOwned<Error = der::Error> + AssociatedOid,
    {
        Ok(self.body().get_extension()?.map(|(_is_critical, extension)| extension))
    }

    fn other_names(&self) -> der::Result<Vec<GeneralName>> {
        Ok(self.extension()?.map(|SubjectAltName(names)| names).unwrap_or_default())
    }

    pub fn is_self_issued(&self) -> bool {
        self.body().subject() == self.body().issuer()
    }

    pub fn is_valid_at(&self, now: UnixTime) -> bool {
        let validity = self.body().validity();
        let [from, until] =
            [validity.not_before, validity.not_after].map(|time| time.to_unix_duration().as_secs());
        (from..=until).contains(&now.as_secs())
    }

    /// Whether it is a server's certificate of the kind that browsers take.
    pub fn suits_the_web(&self) -> der::Result<bool> {
        let is_authority = self.extension()?.is_some_and(|it: BasicConstraints| it.ca);
        let has_dns_name =
            self.other_names()?.iter().any(|it| matches!(it, GeneralName::DnsName(_)));
        Ok(has_dns_name && !is_authority && !self.is_self_issued())
    }

    pub fn may_serve(&self) -> der::Result<bool> {
        Ok(self.extension()?.is_none_or(|usage: KeyUsage| {
            usage.digital_signature() || usage.key_encipherment() || usage.key_agreement()
        }))
    }

    /// Whether it may head a chain with this many intermediates below it.
    pub fn may_issue(&self, links_below: u8, is_trusted_root: bool) -> bool {
        let (Ok(constraints), Ok(usage)) = (self.extension(), self.extension()) else {
            return false;
        };
        let is_authority = match constraints {
            Some(BasicConstraints { ca, path_len_constraint }) => {
                ca && path_len_constraint.is_none_or(|most| links_below <= most)
            }
            // Version 1 has no way to say so.
            None => is_trusted_root && self.body().version() == Version::V1,
        };
        is_authority && usage.is_none_or(|usage: KeyUsage| usage.key_cert_sign())
    }

    /// Refuses a certificate that is for another purpose, or sets a limit that goes unchecked here.
    pub fn check_extensions(&self) -> anyhow::Result<()> {
        let checked =
            [BasicConstraints::OID, KeyUsage::OID, ExtendedKeyUsage::OID, SubjectAltName::OID];
        for extension in self.body().extensions().into_iter().flatten() {
            let id = extension.extn_id;
            ensure!(
                checked.contains(&id) || !(extension.critical || id == NameConstraints::OID),
                "its chain has the extension {id}, which is supported only above a certificate \
                 with a DNS name in subjectAltName"
            );
        }
        let purposes = self.extension()?;
        ensure!(
            purposes.is_none_or(|ExtendedKeyUsage(purposes)| purposes.contains(&ID_KP_SERVER_AUTH)),
            "its chain is not meant for a TLS server"
        );
        Ok(())
    }

    pub fn verifies(
        &self,
        algorithm: &dyn SignatureVerificationAlgorithm,
        message: &[u8],
        signature: &[u8],
    ) -> bool {
        let key = RawPublicKeyEntity::try_from(&self.key);
        key.and_then(|key| key.verify_signature(algorithm, message, signature)).is_ok()
    }

    pub fn has_signed(&self, other: &Self, known: &[&dyn SignatureVerificationAlgorithm]) -> bool {
        let check = || {
            let (mut used, body) = (Vec::new(), other.body().to_der().ok()?);
            other.body().signature().encode_value(&mut used).ok()?;
            let signature = other.parsed.signature().as_bytes()?;
            let mut algorithms = known.iter().filter(|known| *known.signature_alg_id() == used);
            Some(algorithms.any(|&algorithm| self.verifies(algorithm, &body, signature)))
        };
        self.body().subject() == other.body().issuer() && check() == Some(true)
    }

    /// By libpq's rule, the common name counts unless there is another name of the host's kind.
    pub fn is_for(&self, host: &str) -> der::Result<bool> {
        let address = host.parse().ok().map(|address| match address {
            IpAddr::V4(address) => address.octets().to_vec(),
            IpAddr::V6(address) => address.octets().to_vec(),
        });
        let mut common_name = self.body().subject().common_name()?;
        for name in self.other_names()? {
            let (is_match, is_of_its_kind) = match name {
                GeneralName::DnsName(name) => (covers(name.as_str(), host), address.is_none()),
                GeneralName::IpAddress(octets) => {
                    (address.as_deref() == Some(octets.as_bytes()), address.is_some())
                }
                _ => continue,
            };
            if is_match {
                return Ok(true);
            }
            common_name.take_if(|_| is_of_its_kind);
        }
        Ok(common_name.is_some_and(|name| covers(&name.value(), host)))
    }
}

/// A leading `*` stands for one label.
fn covers(name: &str, host: &str) -> bool {
    match (name.strip_prefix("*."), host.split_once('.')) {
        (Some(domain), Some((label, rest))) => {
            !label.is_empty() && !domain.is_empty() && domain.eq_ignore_ascii_case(rest)
        }
        _ => name.eq_ignore_ascii_case(host),
    }
}
