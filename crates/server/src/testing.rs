//! What this crate's tests share.

use std::sync::{Arc, Barrier};

use crossbeam_channel::Sender;

use crate::library::Pool;
use crate::{Config, Embedded, File, Variant};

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

pub(crate) fn config() -> Config {
    Config {
        address: ([127, 0, 0, 1], 0).into(),
        cache_bytes: 8 << 20,
        public_url: None,
        trusted_proxies: Vec::new(),
        access_log: false,
        signing_key: None,
    }
}

/// Keeps every thread of a pool busy until the result is dropped.
pub(crate) fn occupy(pool: &Pool) -> Sender<()> {
    let (hold, released) = crossbeam_channel::bounded(0);
    let all_busy = Arc::new(Barrier::new(Pool::threads() + 1));
    for _ in 0..Pool::threads() {
        let (all_busy, released) = (Arc::clone(&all_busy), released.clone());
        let job = move || {
            all_busy.wait();
            _ = released.recv();
        };
        pool.spawn(job).unwrap();
    }
    all_busy.wait();
    hold
}
