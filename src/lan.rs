//! The address by which phones on the same network reach this machine.

use std::net::{IpAddr, Ipv4Addr};
use std::path::Path;

use fusebook_server::Lan;

/// The starts of the names of bridges for containers and virtual machines, and of tunnels.
const NOT_A_LAN: [&str; 11] =
    ["br-", "bridge", "cni", "docker", "podman", "tailscale", "tun", "utun", "veth", "virbr", "wg"];

/// What is known of it, for a server that listens on `host`.
pub(crate) fn find(host: IpAddr) -> Lan {
    if !host.is_unspecified() {
        return Lan::Unknown;
    }
    let is_container = ["container", "KUBERNETES_SERVICE_HOST"]
        .iter()
        .any(|name| std::env::var_os(name).is_some())
        || ["/.dockerenv", "/run/.containerenv"].iter().any(|mark| Path::new(mark).exists());
    if is_container {
        return Lan::Container;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let up = interfaces.iter().filter(|interface| interface.is_oper_up());
    best(up.map(|interface| (&*interface.name, interface.ip())))
        .map_or(Lan::Unknown, |best| Lan::Address(best.into()))
}

/// Home routers mostly hand out 192.168, and virtual networks mostly 172.16.
fn best<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    let is_lan = |name: &str| !NOT_A_LAN.iter().any(|start| name.to_lowercase().starts_with(start));
    let addresses = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address)
            if is_lan(name) && !address.is_loopback() && !address.is_link_local() =>
        {
            Some(address)
        }
        _ => None,
    });
    addresses.min_by_key(|address| {
        (!address.is_private(), [192, 10].map(|first| address.octets()[0] != first))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_network_is_chosen_over_bridges_and_tunnels() {
        for (interfaces, chosen) in [
            (
                "lo=127.0.0.1 docker0=172.17.0.1 virbr0=192.168.122.1 wlan0=10.0.0.7",
                Some("10.0.0.7"),
            ),
            ("eth0=172.20.0.2 eth1=10.1.1.1 en0=fe80::1 en0=192.168.1.20", Some("192.168.1.20")),
            ("eth0=203.0.113.5 eth1=172.20.0.2", Some("172.20.0.2")),
            ("lo=127.0.0.1 utun3=10.8.0.2 eth0=169.254.3.4", None),
        ] {
            let pairs = interfaces.split(' ').map(|pair| pair.split_once('=').unwrap());
            let best = best(pairs.map(|(name, address)| (name, address.parse().unwrap())));
            assert_eq!(best, chosen.map(|address| address.parse().unwrap()), "{interfaces}");
        }
    }
}
