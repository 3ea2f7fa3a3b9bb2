//! Where a server that listens on every address can be opened.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// From its own computer. Browsers refuse 0.0.0.0.
pub fn inside(own: SocketAddr) -> SocketAddr {
    match own.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, own.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, own.port()).into(),
        _ => own,
    }
}

/// From others on its network. The system is asked, and nothing is sent.
pub fn outside(own: SocketAddr) -> Option<SocketAddr> {
    let interfaces = own.ip().is_unspecified().then(if_addrs::get_if_addrs)?.ok()?;
    let usable = interfaces.iter().filter(|it| it.is_oper_up() && !it.is_p2p());
    likeliest(usable.map(|interface| interface.ip())).map(|ip| (ip, own.port()).into())
}

/// Containers and virtual machines have networks too. Those are mostly in 172.16.0.0/12, and this
/// computer is their first address, which at home is the router's.
fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let usable = |address| match address {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    };
    let doubts = |ip: &Ipv4Addr| (ip.octets()[3] == 1, !ip.is_private(), ip.octets()[0] == 172);
    addresses.filter_map(usable).min_by_key(doubts)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(addresses: &str, wanted: Option<&str>) {
        let found = likeliest(addresses.split(' ').map(|address| address.parse().unwrap()));
        assert_eq!(found, wanted.map(|address| address.parse().unwrap()));
    }

    #[test]
    fn the_home_network_is_told_from_the_computers_own() {
        check("127.0.0.1 172.17.0.1 192.168.56.1 172.20.0.2 192.168.1.23", Some("192.168.1.23"));
        check("172.17.0.1 172.20.10.4", Some("172.20.10.4"));
        check("127.0.0.1 ::1 169.254.3.3 fe80::1", None);
    }

    #[test]
    fn a_server_on_loopback_has_no_outside() {
        assert_eq!(outside((Ipv4Addr::LOCALHOST, 4774).into()), None);
    }
}
