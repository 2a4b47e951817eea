//! What this crate's tests share.

use std::sync::{Arc, Barrier};

use crossbeam_channel::Sender;

use crate::embedded::{Embedded, File, Variant};
use crate::library::{Queue, Workers};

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

/// Keeps every worker busy until the result is dropped.
pub(crate) fn occupy(workers: &Workers) -> Sender<()> {
    let (hold, released) = crossbeam_channel::bounded(0);
    let all_busy = Arc::new(Barrier::new(Workers::threads() + 1));
    for _ in 0..Workers::threads() {
        let (all_busy, released) = (Arc::clone(&all_busy), released.clone());
        let job = move || {
            all_busy.wait();
            _ = released.recv();
        };
        workers.spawn(Queue::Readers, job).unwrap();
    }
    all_busy.wait();
    hold
}
