//! Reads a request's address and token, and has it admitted.

use std::net::{IpAddr, SocketAddr};

use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::middleware::Next;
use axum::response::Response;
use ipnet::IpNet;
use model::players::TokenHash;
use model::prelude::*;
use model::problem;

use super::answer::Result;
use super::extract::Visitor;
use super::listener::Peer;
use super::{access_key, sharing};
use crate::app::App;
use crate::payer::Payer;

pub async fn admit(
    State(app): State<Arc<App>>,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    let Peer(peer) =
        *request.extensions().get().ok_or_else(|| Problem::internal("a request has no peer"))?;
    let address = client_address(peer, request.headers(), &app.limits.trusted_proxies);
    let caller = app.admission.admit(address, bearer_token(request.headers())).await?;
    let player = caller.as_ref().and_then(|caller| Some(caller.as_ref().ok()?.player));
    let key = access_key::take(&mut request);
    request.extensions_mut().insert(Visitor { address, caller, key });
    sharing::serve(&app.limits.shares, Payer::of(player, address), request, next).await
}

pub(super) fn bearer_token(headers: &HeaderMap) -> Option<problem::Result<TokenHash>> {
    let parts = headers.get(AUTHORIZATION)?.to_str().ok().and_then(|value| value.split_once(' '));
    Some(match parts {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            Ok(TokenHash::of(token.trim()))
        }
        _ => Err(Refusal::NotABearerToken.into()),
    })
}

/// Each proxy appends the address that it saw, so the client is the last one that no trusted
/// proxy owns. Whatever stands before that, the client may have written itself.
fn client_address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let values = headers.get_all("x-forwarded-for").iter();
    let mut forwarded = values.flat_map(|value| value.as_bytes().split(|&byte| byte == b',')).rev();
    let mut address = peer;
    while trusted.iter().any(|network| network.contains(&address)) {
        let Some(earlier) = forwarded.next().and_then(parse_address) else { break };
        address = earlier;
    }
    address
}

fn parse_address(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    let address: IpAddr =
        text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip())).ok()?;
    Some(address.to_canonical())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolve(peer: &str, forwarded: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for value in forwarded {
            headers.append("x-forwarded-for", value.parse().unwrap());
        }
        client_address(peer.parse().unwrap(), &headers, &["10.0.0.0/8".parse().unwrap()])
            .to_string()
    }

    #[test]
    fn only_trusted_proxies_are_believed() {
        assert_eq!(resolve("192.0.2.1", &["198.51.100.7"]), "192.0.2.1");
        assert_eq!(resolve("10.0.0.1", &["198.51.100.7"]), "198.51.100.7");
        assert_eq!(
            resolve("10.0.0.1", &["203.0.113.9, 198.51.100.7:4711", "10.0.0.2"]),
            "198.51.100.7"
        );
        assert_eq!(resolve("10.0.0.1", &["203.0.113.9, nonsense"]), "10.0.0.1");
        assert_eq!(resolve("10.0.0.1", &[]), "10.0.0.1");
    }
}
