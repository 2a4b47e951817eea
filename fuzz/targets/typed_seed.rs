//! Whatever is typed into a seed box.
#![no_main]

use fusebook_engine::{RuleSeed, read_typed_seed};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let reading = read_typed_seed(typed);
    assert_eq!(read_typed_seed(&format!("\u{200e} {typed}\n")), reading, "pasting changes it");
    if let Ok(exact) = typed.parse::<RuleSeed>() {
        assert_eq!(reading, Ok(exact), "an address and a seed box disagree");
    }
    if let Ok(seed) = reading {
        assert_eq!(read_typed_seed(&seed.grouped()), reading);
        assert!(typed.chars().any(char::is_numeric), "it is a seed without a digit");
    }
});
