//! The `Accept-Encoding` headers of a request, one to a line.
#![no_main]

#[path = "../../crates/server/src/http/coding.rs"]
mod coding;

use coding::Coding;
use http::header::ACCEPT_ENCODING;
use http::{HeaderMap, HeaderValue};

libfuzzer_sys::fuzz_target!(|lines: &[u8]| {
    let values = lines.split(|&byte| byte == b'\n').flat_map(HeaderValue::from_bytes);
    let request: HeaderMap = values.map(|value| (ACCEPT_ENCODING, value)).collect();
    let text = String::from_utf8_lossy(lines).to_ascii_lowercase();

    let [prebuilt, live] = [Coding::PREBUILT, Coding::LIVE].map(|offers| {
        let coding = Coding::negotiate(&request, offers);
        assert!(offers.contains(&coding));
        if let Some(name) = coding.header() {
            let is_named = name.to_str().is_ok_and(|name| text.contains(name));
            assert!(is_named || text.contains('*'), "nobody asked for {coding:?}");
        }
        coding
    });
    assert!(
        prebuilt == live || prebuilt == Coding::Brotli,
        "an offer that lost changed the winner"
    );
});
