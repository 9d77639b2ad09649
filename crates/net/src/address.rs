//! Addresses, as people type them.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use crate::Error;

pub const DEFAULT_PORT: u16 = 6112;
/// Every IPv4 address of this computer.
pub const DEFAULT_LISTEN: &str = "0.0.0.0:6112";

/// The port may be left out.
pub(crate) fn resolve(address: &str) -> Result<Vec<SocketAddr>, Error> {
    let address = address.trim();
    let found = match address.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => return Ok(vec![SocketAddr::new(ip, DEFAULT_PORT)]),
        Err(_) if address.contains(':') => address.to_socket_addrs(),
        Err(_) => (address, DEFAULT_PORT).to_socket_addrs(),
    };
    found.map(Vec::from_iter).map_err(|error| {
        Error::new(address, format_args!("is not an address such as 192.168.1.20:{DEFAULT_PORT} ({error})"))
    })
}

/// How this computer reaches its own listener.
pub(crate) fn own(listening: SocketAddr) -> SocketAddr {
    match listening.ip() {
        ip if !ip.is_unspecified() => listening,
        IpAddr::V4(_) => (Ipv4Addr::LOCALHOST, listening.port()).into(),
        IpAddr::V6(_) => (Ipv6Addr::LOCALHOST, listening.port()).into(),
    }
}

/// How others do. There is always at least one.
pub(crate) fn for_friends(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|it| !it.is_loopback() && it.ip().is_ipv4() == listening.is_ipv4());
    let found: Vec<_> = usable.map(|it| SocketAddr::new(it.ip(), listening.port())).collect();
    if found.is_empty() { vec![own(listening)] } else { found }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_port_may_be_left_out() {
        let resolved = |text| resolve(text).unwrap()[0].to_string();
        assert_eq!(resolved(" 127.0.0.1 "), "127.0.0.1:6112");
        assert_eq!(resolved("127.0.0.1:7"), "127.0.0.1:7");
        assert_eq!([resolved("::1"), resolved("[::1]"), resolved("[::1]:6112")], ["[::1]:6112"; 3]);
        assert_eq!(resolve(DEFAULT_LISTEN).unwrap()[0].port(), DEFAULT_PORT);
        assert!(resolve("127.0.0.1:port").unwrap_err().to_string().starts_with("127.0.0.1:port: is not"));
    }

    #[test]
    fn friends_are_never_told_to_type_the_wildcard() {
        let shown = for_friends("0.0.0.0:7".parse().unwrap());
        assert!(!shown.is_empty() && shown.iter().all(|it| !it.ip().is_unspecified() && it.port() == 7));
    }
}
