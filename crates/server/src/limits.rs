//! The bounds on what clients can make the server hold or wait for. `docs/operating.md` lists them.

use std::time::Duration;

/// Open connections, WebSockets included. Further ones wait to be accepted.
pub(crate) const CONNECTIONS: u32 = 8192;

/// The bytes of a request's first line and headers.
pub(crate) const HEAD_BYTES: usize = 16 << 10;

/// The bytes of a request's body, unless it is an upload.
pub(crate) const BODY_BYTES: usize = 16 << 10;

/// The routes that take a run file.
pub(crate) const UPLOAD_ROUTES: [&str; 2] = ["/runs", "/api/runs/verify"];

/// The bytes of an upload: the largest run file, and a form around it.
pub(crate) const UPLOAD_BYTES: usize = fusebook_engine::run::MAX_BYTES + BODY_BYTES;

/// Uploads held in memory at once.
pub(crate) const UPLOADS: usize = 16;

/// How long a client has to send a head or a small body, and how long it may stall in sending an
/// upload or in reading an answer.
pub(crate) const PATIENCE: Duration = Duration::from_secs(8);

/// How long a whole upload may take.
pub(crate) const UPLOAD_TIME: Duration = Duration::from_secs(30);

/// Jobs that may wait for the pool.
pub(crate) const QUEUE: usize = 512;

/// How long a stopping server waits for its connections.
pub(crate) const SHUTDOWN_TIME: Duration = Duration::from_secs(5);
