//! What this crate's tests share.

use crate::embedded::{Embedded, File, Variant};

const NOTHING: Variant = Variant { etag: "\"0\"", bytes: b"" };
const EMPTY: File =
    File { content_type: "text/plain", identity: NOTHING, gzip: NOTHING, brotli: NOTHING };

pub(crate) static EMBEDDED: Embedded = Embedded {
    assets: "/static/0",
    files: &[],
    home: EMPTY,
    standard_manual: EMPTY,
    export_css: "",
};
