//! Decides whether to trust the server's certificate, as libpq does.

use std::io;
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::verify_server_cert_signed_by_trust_anchor;
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{
    CertificateError, DigitallySignedStruct, Error, OtherError, RootCertStore, SignatureScheme,
};

use super::certificate::Certificate;

const LONGEST_CHAIN: u8 = 8;
const UNKNOWN_ISSUER: &str = "it is not signed by a trusted root that is valid today";

#[derive(Debug)]
pub struct Verifier {
    /// None to take any certificate.
    pub roots: Option<Vec<CertificateDer<'static>>>,
    /// None to take any name.
    pub host: Option<String>,
    pub algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    fn check(
        &self,
        leaf: &CertificateDer,
        sent: &[CertificateDer],
        now: UnixTime,
    ) -> anyhow::Result<()> {
        let Some(listed) = &self.roots else { return Ok(()) };
        let leaf = Certificate::parse(leaf)?;
        let current = |all: &[CertificateDer]| -> Vec<_> {
            let readable = all.iter().filter_map(|der| Certificate::parse(der).ok());
            readable.filter(|certificate| certificate.is_valid_at(now)).collect()
        };
        // An intermediate in the root file can be a link in the chain, but not its end.
        let (roots, mut links): (Vec<_>, Vec<_>) =
            current(listed).into_iter().partition(Certificate::is_self_issued);
        links.extend(current(sent));

        ensure!(leaf.is_valid_at(now), "it has expired, or is not valid yet");
        if leaf.suits_the_web()? {
            self.check_web_chain(&leaf, &links, &roots, now)?;
        } else {
            self.check_simple_chain(&leaf, &links, &roots)?;
        }
        if let Some(host) = &self.host {
            ensure!(leaf.is_for(host)?, "it is not for the host name {host}");
        }
        Ok(())
    }

    fn check_web_chain(
        &self,
        leaf: &Certificate,
        links: &[Certificate],
        roots: &[Certificate],
        now: UnixTime,
    ) -> anyhow::Result<()> {
        let mut store = RootCertStore::empty();
        let issuers = roots.iter().filter(|root| root.may_issue(0, true));
        store.add_parsable_certificates(issuers.map(|root| root.der.clone()));
        let links: Vec<_> = links.iter().map(|link| link.der.clone()).collect();
        let (leaf, algorithms) = ((&leaf.der).try_into()?, self.algorithms.all);
        match verify_server_cert_signed_by_trust_anchor(&leaf, &store, &links, now, algorithms) {
            Err(Error::InvalidCertificate(CertificateError::UnknownIssuer)) => {
                bail!(UNKNOWN_ISSUER)
            }
            verdict => Ok(verdict?),
        }
    }

    /// For what the PostgreSQL manual's recipes make, which rustls will not judge: a certificate
    /// that is its own root, is of version 1, or has only a common name.
    fn check_simple_chain(
        &self,
        leaf: &Certificate,
        links: &[Certificate],
        roots: &[Certificate],
    ) -> anyhow::Result<()> {
        ensure!(leaf.may_serve()?, "its key is not meant for a TLS server");
        let is_root = |certificate: &Certificate| roots.iter().any(|it| it.der == certificate.der);
        let mut certificate = leaf;
        for links_below in 0..LONGEST_CHAIN {
            certificate.check_extensions()?;
            if is_root(certificate) {
                return Ok(());
            }
            let issuer = roots.iter().chain(links).find(|issuer| {
                issuer.has_signed(certificate, self.algorithms.all)
                    && issuer.may_issue(links_below, is_root(issuer))
            });
            certificate = issuer.context(UNKNOWN_ISSUER)?;
        }
        bail!(UNKNOWN_ISSUER)
    }
}

fn distrust(cause: anyhow::Error) -> Error {
    CertificateError::Other(OtherError(Arc::from(cause.into_boxed_dyn_error()))).into()
}

/// Why the server's certificate was refused, if that is how a handshake failed.
pub fn distrust_in(error: &io::Error) -> Option<String> {
    match error.get_ref()?.downcast_ref()? {
        Error::InvalidCertificate(CertificateError::Other(OtherError(cause))) => {
            Some(format!("the server's certificate is refused: {cause}"))
        }
        _ => None,
    }
}

// The signatures are checked with the bare key, since rustls cannot read a version 1 certificate.
impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        leaf: &CertificateDer,
        sent: &[CertificateDer],
        _: &ServerName,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        self.check(leaf, sent, now).map(|()| ServerCertVerified::assertion()).map_err(distrust)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        leaf: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let leaf = Certificate::parse(leaf).map_err(|_| CertificateError::BadEncoding)?;
        let schemes = self.algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signed.scheme);
        let mut algorithms = schemes.flat_map(|(_, algorithms)| *algorithms);
        match algorithms.any(|&algorithm| leaf.verifies(algorithm, message, signed.signature())) {
            true => Ok(HandshakeSignatureValid::assertion()),
            false => Err(CertificateError::BadSignature.into()),
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        leaf: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let leaf = Certificate::parse(leaf).map_err(|_| CertificateError::BadEncoding)?;
        verify_tls13_signature_with_raw_key(message, &leaf.key, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
