//! The named cache policies, the headers that every answer carries, and redirects.

use std::fmt::Display;

use axum::http::HeaderValue;
use axum::response::Redirect;
use fusebook_pages::Site;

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
pub(crate) const CONTENT_POLICY: HeaderValue = HeaderValue::from_static(
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; \
     frame-ancestors 'self'",
);

/// Paths hold seat tokens and room codes, so no other host may see one. `no-referrer` would also
/// blank the `Origin` of this site's own forms.
pub(crate) const OWN_REFERRERS: HeaderValue = HeaderValue::from_static("same-origin");

/// For a page whose own path is a secret, which a proxy would otherwise log as the referrer of
/// every file that the page loads.
pub(crate) const NO_PATH_IN_REFERRERS: HeaderValue = HeaderValue::from_static("strict-origin");

pub(crate) const NO_SNIFFING: HeaderValue = HeaderValue::from_static("nosniff");

/// A 303 to an address from the site's root.
pub(crate) fn redirect(site: Site, address: impl Display) -> Redirect {
    Redirect::to(&site.link(address))
}
