//! A body that is ready to send, and the conditional request for it.

use axum::body::{Body, Bytes};
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, VARY};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::Response;
use axum_extra::headers::{ETag, Header, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};

use super::coding::Coding;
use super::gzip::gzip;
use super::headers::CachePolicy;
use crate::embedded::File;

pub(crate) const HTML: HeaderValue = HeaderValue::from_static("text/html; charset=utf-8");
pub(crate) const JSON: HeaderValue = HeaderValue::from_static("application/json");
pub(crate) const BY_CODING: HeaderValue = HeaderValue::from_static("Accept-Encoding");

/// Room for all the headers of an answer, so that their map is allocated once.
const HEADERS: usize = 12;

/// A page or file in one content coding.
#[derive(Debug)]
pub(crate) struct Stored {
    content_type: HeaderValue,
    coding: Coding,
    /// A hash of the encoded body, so it differs between codings and changes with any upgrade
    /// that changes a byte.
    etag: HeaderValue,
    body: Bytes,
}

impl Stored {
    /// Encodes a page in one of [`Coding::LIVE`].
    pub(crate) fn new(content_type: HeaderValue, coding: Coding, page: &[u8]) -> Self {
        // A copy has no spare capacity, which a cache would hold without counting it.
        let (coding, body) = match coding {
            Coding::Gzip => (Coding::Gzip, Bytes::copy_from_slice(&gzip(page))),
            Coding::Brotli | Coding::Identity => (Coding::Identity, Bytes::copy_from_slice(page)),
        };
        let etag = format!("\"{}\"", hex::encode(&Sha256::digest(&body)[..8]));
        Self { content_type, coding, etag: etag.try_into().expect("hex fits a header"), body }
    }

    /// An embedded file in the coding that the request prefers.
    pub(crate) fn embedded(file: &File, request: &HeaderMap) -> Self {
        let coding = Coding::negotiate(request, Coding::PREBUILT);
        let variant = match coding {
            Coding::Brotli => &file.brotli,
            Coding::Gzip => &file.gzip,
            Coding::Identity => &file.identity,
        };
        Self {
            content_type: HeaderValue::from_static(file.content_type),
            coding,
            etag: HeaderValue::from_static(variant.etag),
            body: Bytes::from_static(variant.bytes),
        }
    }

    /// The bytes that this keeps in memory.
    pub(crate) fn footprint(&self) -> usize {
        size_of::<Self>() + self.etag.len() + self.body.len()
    }

    /// The body, or 304 if the client has it.
    pub(crate) fn answer(&self, request: &HeaderMap, policy: CachePolicy) -> Response {
        let mut headers = HeaderMap::with_capacity(HEADERS);
        headers.insert(ETAG, self.etag.clone());
        headers.insert(VARY, BY_CODING);
        headers.insert(CACHE_CONTROL, policy.header());
        let mut response = Response::new(Body::empty());
        if self.is_known_to(request) {
            *response.status_mut() = StatusCode::NOT_MODIFIED;
        } else {
            headers.insert(CONTENT_TYPE, self.content_type.clone());
            if let Some(coding) = self.coding.header() {
                headers.insert(CONTENT_ENCODING, coding);
            }
            *response.body_mut() = self.body.clone().into();
        }
        *response.headers_mut() = headers;
        response
    }

    /// `If-None-Match` compares weakly, and proxies do weaken tags.
    fn is_known_to(&self, request: &HeaderMap) -> bool {
        let etag = || ETag::decode(&mut [&self.etag].into_iter());
        let matches =
            |known: IfNoneMatch| etag().is_ok_and(|etag| !known.precondition_passes(&etag));
        request.typed_get().is_some_and(matches)
    }
}

/// A page that is ready from the start, in each coding.
pub(crate) enum Prebuilt {
    /// The build script made it.
    Embedded(&'static File),
    /// It was made at the start, since its links depend on `--public-url`.
    Rendered { gzip: Box<Stored>, identity: Box<Stored> },
}

impl Prebuilt {
    pub(crate) fn rendered(page: &str) -> Self {
        let [gzip, identity] = [Coding::Gzip, Coding::Identity]
            .map(|coding| Box::new(Stored::new(HTML, coding, page.as_bytes())));
        Self::Rendered { gzip, identity }
    }

    pub(crate) fn answer(&self, request: &HeaderMap, policy: CachePolicy) -> Response {
        match self {
            Self::Embedded(file) => Stored::embedded(file, request).answer(request, policy),
            Self::Rendered { gzip, identity } => match Coding::negotiate(request, Coding::LIVE) {
                Coding::Gzip => gzip.answer(request, policy),
                Coding::Brotli | Coding::Identity => identity.answer(request, policy),
            },
        }
    }
}
