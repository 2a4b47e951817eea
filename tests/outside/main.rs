//! The product from outside: the real binary, through its command line and over HTTP.
//!
//! These are one test binary, a file a topic, because each binary takes seconds to link.

mod commands;
mod freeplay;
mod http;
mod manuals;
mod operating;
mod player;
mod replicas;
mod rooms;
mod runs;
mod stress;
mod support;
