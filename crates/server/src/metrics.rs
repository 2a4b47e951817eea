//! The metrics of requests and connections. The other parts register their own.

use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};
use std::time::Duration;

use axum::extract::MatchedPath;
use axum::http::StatusCode;
use prometheus_client::encoding::{EncodeLabelSet, EncodeLabelValue, LabelValueEncoder};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::{Metric, Registry};

/// A route's pattern, such as `/manual/{seed}`. Unlike a path, it holds no seed, code or token.
#[derive(Debug, Clone)]
pub(crate) struct Route(pub(crate) Option<MatchedPath>);

impl Route {
    pub(crate) fn name(&self) -> &str {
        self.0.as_ref().map_or("unmatched", MatchedPath::as_str)
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Route {}

impl Hash for Route {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl EncodeLabelValue for Route {
    fn encode(&self, encoder: &mut LabelValueEncoder) -> fmt::Result {
        encoder.write_str(self.name())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answer {
    route: Route,
    status: u16,
}

pub(crate) struct Metrics {
    requests: Family<Answer, Counter>,
    latency: Family<[(&'static str, Route); 1], Histogram>,
    pub(crate) connections: Gauge,
    pub(crate) accept_errors: Counter,
}

impl Metrics {
    pub(crate) fn new(registry: &mut Registry) -> Self {
        registry.register(
            "build",
            "The release",
            Info::new([("version", env!("CARGO_PKG_VERSION"))]),
        );
        let latency = Family::new_with_constructor(timings as fn() -> _);
        Self {
            requests: register(registry, "requests", "Requests answered", Family::default()),
            latency: register(registry, "request_seconds", "Time to make an answer", latency),
            connections: register(registry, "connections", "Open connections", Gauge::default()),
            accept_errors: register(
                registry,
                "accept_errors",
                "Failures to accept a connection, as when file descriptors run out",
                Counter::default(),
            ),
        }
    }

    pub(crate) fn answered(&self, route: Route, status: StatusCode, took: Duration) {
        self.latency.get_or_create(&[("route", route.clone())]).observe(took.as_secs_f64());
        self.requests.get_or_create(&Answer { route, status: status.as_u16() }).inc();
    }
}

/// Registers a metric and hands it back.
pub(crate) fn register<M>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M
where
    M: Metric + Clone,
{
    registry.register(name, help, metric.clone());
    metric
}

/// A histogram of seconds that tells a cache hit from a generation, and that from a full queue.
pub(crate) fn timings() -> Histogram {
    Histogram::new([0.0001, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5])
}
