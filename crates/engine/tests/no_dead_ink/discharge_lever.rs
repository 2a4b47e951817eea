//! Discharge Lever, which has no rules to count.
//!
//! Sampled, on 20 deals a book: it wakes after 20 to 45 seconds, is a strike 45 seconds later and
//! again after 45 more, and drains five times as fast as it fills.

use fusebook_engine::ModuleId;
use fusebook_engine::modules::discharge_lever::Move;

use crate::bench::deals;
use crate::books::sample;

#[test]
fn sampled() {
    sample(|book| {
        for mut bench in deals(book, ModuleId::DischargeLever).take(20) {
            assert!((20_000..=45_000).contains(&bench.wait_for_module()));
            for _fill in 0..2 {
                assert!(bench.waits(44_999) && !bench.waits(1));
            }
            assert!(bench.waits(40_000));
            bench.make(Move::Hold);
            assert!(bench.waits(2000));
            bench.make(Move::Release);
            assert!(bench.waits(5000 + 5 * 2000 - 1) && !bench.waits(1));
        }
    });
}
