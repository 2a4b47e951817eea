//! The named cache policies, and the headers that every answer carries.

use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue};

/// Who may keep an answer, and for how long.
#[derive(Debug, Clone, Copy)]
pub(crate) enum CachePolicy {
    /// Nobody. This is what an answer gets that names no policy.
    NoStore,
    /// For what changes only with an upgrade: a browser asks each time, a CDN once a minute.
    Revalidate,
    /// For an address with a hash of its content in it.
    Immutable,
}

impl CachePolicy {
    pub(crate) fn header(self) -> HeaderValue {
        match self {
            Self::NoStore => const { HeaderValue::from_static("no-store") },
            Self::Revalidate => {
                const { HeaderValue::from_static("public, max-age=0, s-maxage=60, must-revalidate") }
            }
            Self::Immutable => {
                const { HeaderValue::from_static("public, max-age=31536000, immutable") }
            }
        }
    }
}

/// `'self'` covers WebSockets to the same host, and a room shows its manual in a frame.
const CONTENT_POLICY: HeaderValue = HeaderValue::from_static(
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; \
     frame-ancestors 'self'",
);

/// Paths hold seat tokens and room codes, so no other host may see one. `no-referrer` would also
/// blank the `Origin` of this site's own forms.
const REFERRERS: HeaderValue = HeaderValue::from_static("same-origin");

const NO_SNIFFING: HeaderValue = HeaderValue::from_static("nosniff");

pub(super) fn add_common(headers: &mut HeaderMap) {
    headers.entry(CACHE_CONTROL).or_insert(CachePolicy::NoStore.header());
    headers.insert(CONTENT_SECURITY_POLICY, CONTENT_POLICY);
    headers.insert(REFERRER_POLICY, REFERRERS);
    headers.insert(X_CONTENT_TYPE_OPTIONS, NO_SNIFFING);
}
