//! The product from outside: the real binary, through its command line and over HTTP.
//!
//! These are one test binary, a file a topic, because each binary takes seconds to link.

mod http;
mod manuals;
mod operating;
mod stress;
mod support;
