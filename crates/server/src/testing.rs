//! What this crate's tests share.

use crate::embedded::Embedded;

pub(crate) static EMBEDDED: Embedded =
    Embedded { assets: "/static/0", files: &[], pages: &[], export_css: "" };
