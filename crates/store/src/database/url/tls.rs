//! The TLS that a URL asks for. As in libpq, its files are read at each connection, so a renewed
//! certificate needs no restart.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::version::{TLS12, TLS13};
use rustls::{ClientConfig, SupportedProtocolVersion};
use tokio_rustls::TlsConnector;

use super::parameters::Parameters;
use super::verifier::Verifier;

/// `sslmode`, weakest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Mode {
    Disable,
    Allow,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

enum Roots {
    System,
    Named(PathBuf),
    Default,
}

pub struct Tls {
    pub mode: Mode,
    host: String,
    roots: Roots,
    /// The client's certificate and key.
    identity: Option<(PathBuf, PathBuf)>,
    versions: Vec<&'static SupportedProtocolVersion>,
    sends_host_name: bool,
}

impl Tls {
    pub fn new(parameters: &Parameters, host: &str) -> anyhow::Result<Self> {
        let is = |key, value| parameters.get(key) == Some(value);
        let roots = match parameters.get("sslrootcert") {
            Some("system") => Roots::System,
            Some(path) => Roots::Named(path.into()),
            None => Roots::Default,
        };
        let mode = match parameters.get("sslmode") {
            Some("disable") => Mode::Disable,
            Some("allow") => Mode::Allow,
            Some("prefer") => Mode::Prefer,
            Some("require") => Mode::Require,
            Some("verify-ca") => Mode::VerifyCa,
            None if !matches!(roots, Roots::System) => Mode::Prefer,
            _ => Mode::VerifyFull,
        };
        ensure!(
            mode == Mode::VerifyFull || !matches!(roots, Roots::System),
            "sslrootcert=system needs sslmode=verify-full"
        );
        ensure!(
            mode < Mode::VerifyFull || parameters.get("host").is_some(),
            "sslmode=verify-full needs a host to look for in the certificate"
        );

        let versions = [
            (!is("ssl_min_protocol_version", "TLSv1.3")).then_some(&TLS12),
            (!is("ssl_max_protocol_version", "TLSv1.2")).then_some(&TLS13),
        ];
        let versions: Vec<_> = versions.into_iter().flatten().collect();
        ensure!(!versions.is_empty(), "ssl_min_protocol_version is above the maximum");

        let file = |key, default| parameters.get(key).map_or_else(|| in_home(default), Into::into);
        let identity = (!is("sslcertmode", "disable"))
            .then(|| (file("sslcert", "postgresql.crt"), file("sslkey", "postgresql.key")));
        let sends_host_name = !is("sslsni", "0");
        Ok(Self { mode, host: host.into(), roots, identity, versions, sends_host_name })
    }

    pub fn connector(&self) -> anyhow::Result<(TlsConnector, ServerName<'static>)> {
        #[expect(deprecated, reason = "ring builds without CMake")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let verifier = Verifier {
            roots: self.read_roots()?,
            host: (self.mode == Mode::VerifyFull).then(|| self.host.clone()),
            algorithms: provider.signature_verification_algorithms,
        };
        let config = ClientConfig::builder_with_provider(provider.clone())
            .with_protocol_versions(&self.versions)?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let mut config = match self.identity.as_ref().filter(|(chain, _)| chain.exists()) {
            Some((chain, key)) => {
                // `with_client_auth_cert` would refuse a version 1 certificate.
                let identity = read_identity(chain, key, &provider)?;
                config.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(identity)))
            }
            None => config.with_no_client_auth(),
        };
        config.enable_sni = self.sends_host_name;
        let name = self.host.clone().try_into().context("the host is not a valid name for TLS")?;
        Ok((Arc::new(config).into(), name))
    }

    /// None if the server's certificate goes unchecked.
    fn read_roots(&self) -> anyhow::Result<Option<Vec<CertificateDer<'static>>>> {
        let (path, needed_from) = match &self.roots {
            Roots::System => return Ok(Some(rustls_native_certs::load_native_certs().certs)),
            // libpq would go on unchecked under `require`, which a typing error should not cause.
            Roots::Named(path) => (path.clone(), Mode::Require),
            Roots::Default => (in_home("root.crt"), Mode::VerifyCa),
        };
        if !path.exists() {
            ensure!(
                self.mode < needed_from,
                "the root certificate {} does not exist; set sslrootcert to its file, or to \
                 `system` for the system's roots",
                path.display()
            );
            return Ok(None);
        }
        let revoked = in_home("root.crl");
        ensure!(!revoked.exists(), "revocation lists are not supported: {}", revoked.display());
        read_certificates(&path).map(Some)
    }
}

fn in_home(file: &str) -> PathBuf {
    std::env::home_dir().unwrap_or_else(|| "/nonexistent".into()).join(".postgresql").join(file)
}

fn read_certificates(path: &Path) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let certificates: Vec<_> = CertificateDer::pem_file_iter(path)
        .and_then(Iterator::collect)
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(!certificates.is_empty(), "{} holds no PEM certificate", path.display());
    Ok(certificates)
}

fn read_identity(
    chain: &Path,
    key: &Path,
    provider: &CryptoProvider,
) -> anyhow::Result<CertifiedKey> {
    let name = key.display();
    let file = fs::metadata(key).with_context(|| format!("cannot read the client's key {name}"))?;
    let too_open = if file.uid() == 0 { 0o037 } else { 0o077 };
    if file.mode() & too_open != 0 {
        bail!("the client's key {name} must have mode 0600, or 0640 if root owns it");
    }
    let key = PrivateKeyDer::from_pem_file(key)
        .with_context(|| format!("cannot read {name} as a PEM key with no passphrase"))?;
    Ok(CertifiedKey::new(read_certificates(chain)?, provider.key_provider.load_private_key(key)?))
}
