//! The addresses that an allowed name may lead to. Whoever runs its DNS could otherwise point it
//! into the server's own network.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::LazyLock;
use std::task::{Context, Poll};

use futures_util::future::BoxFuture;
use hyper_util::client::legacy::connect::dns::Name;
use ipnet::IpNet;

use super::AllowedHost;
use crate::prelude::*;

/// Nobody outside the operator's network can give these names an address.
const LOCAL_DOMAINS: [&str; 4] = [".localhost", ".local", ".internal", ".home.arpa"];

static PRIVATE_NETWORKS: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let networks = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 \
                    192.0.0.0/24 192.168.0.0/16 198.18.0.0/15 224.0.0.0/3 \
                    ::/96 64:ff9b:1::/48 fc00::/7 fe80::/9 ff00::/8";
    networks.split(' ').map(|network| network.parse().expect("it is a network")).collect()
});

/// Looks a name up for the connection itself, so that the address checked is the one called.
/// A URL that gives an address does not come here: the operator has listed that very address.
#[derive(Clone)]
pub struct Resolver {
    allowed_networks: Arc<[IpNet]>,
}

impl Resolver {
    pub fn new(allowed: &[AllowedHost]) -> Self {
        let networks = allowed.iter().filter_map(|allowed| match allowed {
            AllowedHost::Network(network) => Some(*network),
            AllowedHost::Host(_) => None,
        });
        Self { allowed_networks: networks.collect() }
    }

    fn permits(&self, name: &str, address: IpAddr) -> bool {
        let (name, address) = (name.to_ascii_lowercase(), address.to_canonical());
        let is_in = |networks: &[IpNet]| networks.iter().any(|it| it.contains(&address));
        let is_local = !name.contains('.') || LOCAL_DOMAINS.iter().any(|it| name.ends_with(it));
        is_local || !is_in(&PRIVATE_NETWORKS) || is_in(&self.allowed_networks)
    }

    async fn resolve(self, name: Name) -> io::Result<std::vec::IntoIter<SocketAddr>> {
        let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
        let permitted: Vec<_> = found.filter(|it| self.permits(name.as_str(), it.ip())).collect();
        if permitted.is_empty() {
            return Err(io::Error::other(format!(
                "{name} leads to a private network, which the server's operator has not listed"
            )));
        }
        Ok(permitted.into_iter())
    }
}

impl tower::Service<Name> for Resolver {
    type Response = std::vec::IntoIter<SocketAddr>;
    type Error = io::Error;
    type Future = BoxFuture<'static, io::Result<Self::Response>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, name: Name) -> Self::Future {
        Box::pin(self.clone().resolve(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_name_leads_only_to_public_addresses_and_listed_networks() {
        let resolver = Resolver::new(&["10.1.0.0/16".parse().unwrap()]);
        let permits = |name, address: &str| resolver.permits(name, address.parse().unwrap());
        for address in ["203.0.113.7", "2001:db8::7", "10.1.2.3", "::ffff:10.1.2.3"] {
            assert!(permits("hooks.example", address), "{address}");
        }
        for address in ["127.0.0.1", "0.0.0.0", "10.2.0.1", "::1", "::ffff:127.0.0.1", "fd12::1"] {
            assert!(!permits("hooks.example", address), "{address}");
            assert!(permits("localhost", address) && permits("hooks.INTERNAL", address));
        }
    }
}
