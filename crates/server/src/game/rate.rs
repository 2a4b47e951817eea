//! Rate limits, by the game's clock.

use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use axum::http::StatusCode;
use moka::policy::EvictionPolicy;
use moka::sync::Cache;

use crate::error::AppError;
use crate::http::client::ClientAddress;

/// The addresses that one limit remembers.
const ADDRESSES: u64 = 20_000;

/// So many at once, and then one every so often.
#[derive(Debug, Clone, Copy)]
pub(super) struct Rate {
    pub(super) burst: u32,
    pub(super) every: Duration,
}

/// What has been used of a rate: the time at which the whole burst will be back.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Usage(Duration);

impl Usage {
    /// The time from which one more is allowed.
    pub(super) fn next(self, rate: Rate) -> Duration {
        (self.0 + rate.every).saturating_sub(rate.every * rate.burst)
    }

    pub(super) fn and_one(self, rate: Rate, now: Duration) -> Self {
        Self(self.0.max(now) + rate.every)
    }
}

/// A rate for each client address.
pub(super) struct Limiter {
    rate: Rate,
    what: &'static str,
    usage: Cache<IpAddr, Usage>,
}

impl Limiter {
    pub(super) fn new(rate: Rate, what: &'static str) -> Self {
        let usage = Cache::builder().max_capacity(ADDRESSES).eviction_policy(EvictionPolicy::lru());
        Self { rate, what, usage: usage.build() }
    }

    /// Refuses a client that has used up its rate.
    pub(super) fn check(&self, client: ClientAddress, now: Duration) -> Result<(), AppError> {
        if self.usage.get(&network(client)).is_none_or(|usage| usage.next(self.rate) <= now) {
            return Ok(());
        }
        let message =
            format!("There have been too many {} from your address. Wait a moment.", self.what);
        Err(AppError::new(StatusCode::TOO_MANY_REQUESTS, "Too many tries", message))
    }

    pub(super) fn count(&self, client: ClientAddress, now: Duration) {
        self.usage.entry(network(client)).and_upsert_with(|entry| {
            entry.map(moka::Entry::into_value).unwrap_or_default().and_one(self.rate, now)
        });
    }

    pub(super) fn admit(&self, client: ClientAddress, now: Duration) -> Result<(), AppError> {
        self.check(client, now).inspect(|()| self.count(client, now))
    }
}

/// An IPv6 client has a whole /64 to pick addresses from.
fn network(ClientAddress(address): ClientAddress) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_network_gets_a_burst_and_then_a_trickle() {
        let limiter = Limiter::new(Rate { burst: 3, every: Duration::from_secs(10) }, "tries");
        let admitted = |address: &str, second| {
            let client = ClientAddress(address.parse().unwrap());
            (0..9).filter(|_| limiter.admit(client, Duration::from_secs(second)).is_ok()).count()
        };
        assert_eq!(admitted("2001:db8::1", 0), 3);
        assert_eq!(admitted("2001:db8::2", 9), 0);
        assert_eq!(admitted("2001:db8:0:1::1", 9), 3);
        assert_eq!(admitted("2001:db8::1", 10), 1);
        assert_eq!(admitted("2001:db8::1", 999), 3);
    }
}
