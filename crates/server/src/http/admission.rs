//! Finds out who is asking and from where, and charges their quota.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::middleware::Next;
use axum::response::Response;
use ipnet::IpNet;

use super::extract::Caller;
use super::listener::Peer;
use crate::app::App;
use crate::players::TokenHash;
use crate::problem::{Code, Problem, Result};

#[derive(Clone)]
pub struct Visitor {
    pub address: IpAddr,
    /// A bad token is an error only on routes that look at it.
    pub caller: Option<Result<Caller>>,
}

pub async fn admit(
    State(app): State<Arc<App>>,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    app.cluster.require_database()?;
    let Peer(peer) =
        *request.extensions().get().ok_or_else(|| Problem::internal("a request has no peer"))?;
    let address = client_address(peer, request.headers(), &app.limits.trusted_proxies);
    let token = bearer_token(request.headers());

    let known = token.as_ref().and_then(|token| app.identities.known_holder(*token.as_ref().ok()?));
    // An unknown token costs a query, so the address pays for it.
    known.map_or_else(
        || app.limits.charge_anonymous(address),
        |player| app.limits.charge_player(player),
    )?;
    let caller = match token {
        Some(Ok(token)) => {
            Some(app.identities.holder(token).await.map(|player| Caller { player, token }))
        }
        Some(Err(problem)) => Some(Err(problem)),
        None => None,
    };
    if let Some(Ok(caller)) = &caller {
        app.sightings.note(caller.player);
    }
    request.extensions_mut().insert(Visitor { address, caller });
    Ok(next.run(request).await)
}

fn bearer_token(headers: &HeaderMap) -> Option<Result<TokenHash>> {
    let parts = headers.get(AUTHORIZATION)?.to_str().ok().and_then(|value| value.split_once(' '));
    Some(match parts {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            Ok(TokenHash::of(token.trim()))
        }
        _ => Err(Code::InvalidToken.because("the Authorization header must be `Bearer TOKEN`")),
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
