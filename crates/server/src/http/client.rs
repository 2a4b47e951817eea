//! Who a request is from and which address they used, as far as trusted proxies tell.

use std::convert::Infallible;
use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::HOST;
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri};
use ipnet::IpNet;

use crate::Config;
use crate::app::App;

/// A setting that cannot be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    /// It is no [`TrustedProxy`].
    #[error("expected an IP address or a range such as 10.0.0.0/8")]
    Proxy,
    /// It is no [`BaseUrl`].
    #[error("expected http:// or https:// and a host with no path, such as https://example.org")]
    Url,
}

/// An address, or a CIDR range of them, whose `X-Forwarded-*` headers are believed.
#[derive(Debug, Clone, Copy)]
pub struct TrustedProxy(IpNet);

impl FromStr for TrustedProxy {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let text = text.trim();
        let single = |_| text.parse().map(|address: IpAddr| address.to_canonical().into());
        text.parse().or_else(single).map(Self).map_err(|_| SettingError::Proxy)
    }
}

fn is_trusted(config: &Config, address: IpAddr) -> bool {
    config.trusted_proxies.iter().any(|proxy| proxy.0.contains(&address))
}

/// The other end of a request's connection.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Peer(pub(crate) IpAddr);

impl Peer {
    fn of(parts: &Parts) -> Self {
        *parts.extensions.get().expect("every routed request is given its peer")
    }
}

/// The address of whoever sent a request: the peer, or the nearest hop that is no trusted proxy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ClientAddress(pub(crate) IpAddr);

impl ClientAddress {
    /// Each proxy appends its own peer to `X-Forwarded-For`, so the list is read from the right.
    /// Whatever is left of the first stranger is that stranger's invention.
    pub(crate) fn of(Peer(peer): Peer, headers: &HeaderMap, config: &Config) -> Self {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = peer;
        while is_trusted(config, client)
            && let Some(hop) = hops.next().and_then(read_hop)
        {
            client = hop;
        }
        Self(client)
    }
}

/// Some proxies add the port.
fn read_hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    let address = text.parse().or_else(|_| text.parse().map(|with: SocketAddr| with.ip()));
    Some(address.ok()?.to_canonical())
}

impl FromRequestParts<Arc<App>> for ClientAddress {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        Ok(Self::of(Peer::of(parts), &parts.headers, &app.config))
    }
}

/// The scheme and host by which players reach the server, written as a browser writes an
/// `Origin`: in lower case, with no default port and no slash at the end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BaseUrl(String);

impl BaseUrl {
    fn of(Peer(peer): Peer, headers: &HeaderMap, config: &Config) -> Self {
        if let Some(url) = &config.public_url {
            return url.clone();
        }
        // The first of a list is from the proxy that the browser spoke to.
        let first = |name| Some(headers.get(name)?.to_str().ok()?.split(',').next()?.trim());
        let forwarded = |name| first(name).filter(|_| is_trusted(config, peer));
        let scheme = forwarded("x-forwarded-proto").unwrap_or("http");
        forwarded("x-forwarded-host")
            .or_else(|| first(HOST.as_str()))
            .and_then(|host| format!("{scheme}://{host}").parse().ok())
            .unwrap_or_else(|| Self(format!("http://{}", config.address)))
    }
}

impl FromStr for BaseUrl {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let text = text.to_ascii_lowercase();
        let uri: Uri = text.parse().map_err(|_| SettingError::Url)?;
        let (scheme, default_port) = match uri.scheme_str() {
            Some(scheme @ "http") => (scheme, 80),
            Some(scheme @ "https") => (scheme, 443),
            _ => return Err(SettingError::Url),
        };
        let fits_a_host = |c: char| c.is_ascii_alphanumeric() || "-._:[]".contains(c);
        let host = uri.host().filter(|host| !host.is_empty() && host.chars().all(fits_a_host));
        let bare = format!("{scheme}://{}", host.ok_or(SettingError::Url)?);
        let full = uri.port_u16().map_or_else(|| bare.clone(), |port| format!("{bare}:{port}"));
        // Anything else in the text is a user name, a bad port, a path, a query or a fragment.
        if text.strip_suffix('/').unwrap_or(&text) != full {
            return Err(SettingError::Url);
        }
        Ok(Self(if uri.port_u16() == Some(default_port) { bare } else { full }))
    }
}

impl fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromRequestParts<Arc<App>> for BaseUrl {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        Ok(Self::of(Peer::of(parts), &parts.headers, &app.config))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROXY: &str = "10.0.0.1";
    const STRANGER: &str = "192.0.2.9";

    /// The client and the base URL of a request from `peer` with these header lines.
    fn read(peer: &str, lines: &str, public_url: Option<&str>) -> (String, String) {
        let config = Config {
            trusted_proxies: vec!["10.0.0.0/8".parse().unwrap(), "fd00::1".parse().unwrap()],
            public_url: public_url.map(|url| url.parse().unwrap()),
            ..crate::testing::config()
        };
        let pairs = lines.lines().map(|line| line.split_once(": ").unwrap());
        let headers = pairs
            .map(|(name, value)| (name.parse().unwrap(), value.as_bytes().try_into().unwrap()));
        let (peer, headers) = (Peer(peer.parse().unwrap()), headers.collect());
        let client = ClientAddress::of(peer, &headers, &config).0;
        (client.to_string(), BaseUrl::of(peer, &headers, &config).0)
    }

    #[test]
    fn the_client_is_the_nearest_hop_that_is_not_trusted() {
        for (peer, lines, client) in [
            (STRANGER, "x-forwarded-for: 192.0.2.1", STRANGER),
            (PROXY, "", PROXY),
            (PROXY, "x-forwarded-for: 192.0.2.1, 192.0.2.2", "192.0.2.2"),
            (PROXY, "x-forwarded-for: 192.0.2.1, 192.0.2.2, 10.9.9.9", "192.0.2.2"),
            (PROXY, "x-forwarded-for: 192.0.2.1\nx-forwarded-for: 192.0.2.2", "192.0.2.2"),
            (PROXY, "x-forwarded-for: é, 192.0.2.2:4711", "192.0.2.2"),
            (PROXY, "x-forwarded-for: 192.0.2.1, unknown", PROXY),
            ("fd00::1", "x-forwarded-for: 2001:db8::7, ::ffff:10.0.0.2", "2001:db8::7"),
        ] {
            assert_eq!(read(peer, lines, None).0, client, "{peer} {lines}");
        }
    }

    #[test]
    fn only_a_setting_or_a_trusted_proxy_overrules_the_host() {
        let forwarded = "host: in:3000\nx-forwarded-host: out, in\nx-forwarded-proto: https";
        for (peer, lines, setting, url) in [
            (STRANGER, forwarded, None, "http://in:3000"),
            (PROXY, forwarded, None, "https://out"),
            (PROXY, forwarded, Some("https://set"), "https://set"),
            (PROXY, "host: in\nx-forwarded-proto: javascript", None, "http://127.0.0.1:0"),
            (STRANGER, "host: a/\"><b>", None, "http://127.0.0.1:0"),
        ] {
            assert_eq!(read(peer, lines, setting).1, url, "{peer} {lines}");
        }
    }

    #[test]
    fn a_base_url_is_an_origin_and_nothing_more() {
        for (text, url) in [
            ("HTTPS://Example.org:443/", Some("https://example.org")),
            ("http://[::1]:3000", Some("http://[::1]:3000")),
            ("example.org", None),
            ("ftp://example.org", None),
            ("http://example.org/fusebook", None),
            ("http://example.org?x", None),
            ("http://example.org#x", None),
            ("http://example.org:99999", None),
            ("http://me@example.org", None),
            ("http://it's", None),
        ] {
            assert_eq!(text.parse().ok().map(|BaseUrl(url)| url).as_deref(), url, "{text}");
        }
    }
}
