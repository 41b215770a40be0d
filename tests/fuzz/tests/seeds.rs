//! A harness whose seeds are refused would fuzz nothing but the refusal.

use tradebench_fuzz::HARNESSES;

#[test]
fn every_seed_gets_through_its_reader() {
    for harness in HARNESSES {
        for (number, seed) in (harness.seeds)().iter().enumerate() {
            assert!((harness.read)(seed), "seed {number} of {}", harness.name);
        }
    }
}
