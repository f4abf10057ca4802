//! The hosts that webhooks may go to. Anyone can register a URL, so without this list they could
//! make the server call whatever its network reaches.

use std::str::FromStr;

use hyper::Uri;
use hyper::http::uri::Authority;
use ipnet::IpNet;
use model::players::refuse_controls;
use model::problem::{Code, Problem, Refusal, Result};

const LONGEST_URL: usize = 2_000;

#[derive(Clone)]
pub enum AllowedHost {
    /// With one port, or with the usual ports of HTTP and HTTPS.
    Host(Authority),
    /// A private network that the listed names may lead to. By itself it allows no URL.
    Network(IpNet),
}

impl FromStr for AllowedHost {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let host = text.trim().parse().ok().filter(is_plain).map(Self::Host);
        host.or_else(|| text.trim().parse().ok().map(Self::Network)).ok_or(
            "expected a host, host:port or a network such as 10.0.0.0/8, \
             with no scheme, path or wildcard",
        )
    }
}

/// A host and perhaps a port, with nothing that two parsers could read differently.
fn is_plain(authority: &Authority) -> bool {
    let host = authority.host();
    let port = authority.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
    !host.contains('*') && authority.as_str() == format!("{host}{port}")
}

pub fn check(allowed: &[AllowedHost], url: &str) -> Result<Uri> {
    let invalid = || Problem::from(Refusal::NotAWebhookUrl { most: LONGEST_URL });
    // The parser skips whatever follows `#`, and lets some control characters through.
    refuse_controls("url", url).map_err(|problem| problem.with_code(Code::InvalidRequest))?;
    let uri: Uri = url.parse().ok().filter(|_| url.len() <= LONGEST_URL).ok_or_else(invalid)?;
    let usual_port = match uri.scheme_str() {
        Some("http") => 80,
        Some("https") => 443,
        _ => return Err(invalid()),
    };
    let target = uri.authority().filter(|authority| is_plain(authority)).ok_or_else(invalid)?;
    let port = |authority: &Authority| authority.port_u16().unwrap_or(usual_port);
    let is_target = |allowed: &AllowedHost| {
        matches!(allowed, AllowedHost::Host(host)
            if host.host().eq_ignore_ascii_case(target.host()) && port(host) == port(target))
    };
    if !allowed.iter().any(is_target) {
        return Err(Refusal::HostNotAllowed { host: target.to_string() }.into());
    }
    Ok(uri)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_very_host_and_port_are_allowed() {
        let allowed =
            ["hooks.example", "127.0.0.1:9000", "127.0.0.0/8"].map(|host| host.parse().unwrap());
        let verdict = |url| check(&allowed, url).map(drop).map_err(|problem| problem.code);
        for url in
            ["https://HOOKS.example/a?b", "http://hooks.example:80", "http://127.0.0.1:9000/"]
        {
            assert_eq!(verdict(url), Ok(()), "{url}");
        }
        for url in ["https://hooks.example:8443", "https://a.hooks.example", "http://127.0.0.1/"] {
            assert_eq!(verdict(url), Err(Code::HostNotAllowed), "{url}");
        }
        for url in [
            "hooks.example",
            "ftp://hooks.example",
            "https://hooks.example@other.example",
            "https://user@hooks.example",
            "https://hooks.example:99999",
        ] {
            assert_eq!(verdict(url), Err(Code::InvalidRequest), "{url}");
        }
    }
}
