//! Who answers for a request, in the rates and the shares.

use std::net::{IpAddr, Ipv6Addr};

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Payer {
    Player(PlayerId),
    Network(IpAddr),
}

impl Payer {
    /// An address answers only for what comes without a token.
    pub fn of(player: Option<PlayerId>, address: IpAddr) -> Self {
        player.map_or_else(|| address.into(), Self::from)
    }
}

impl From<PlayerId> for Payer {
    fn from(player: PlayerId) -> Self {
        Self::Player(player)
    }
}

impl From<IpAddr> for Payer {
    /// An IPv6 host can use any address in its /64.
    fn from(address: IpAddr) -> Self {
        Self::Network(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}
