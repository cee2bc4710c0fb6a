//! Random weeks of editing, against a model of what must survive.
//!
//! `steps` runs each command, and says by the manual what that command may change. `model` then
//! asserts that nothing else did. `PROPTEST_CASES` sets the number of weeks.

mod model;
mod steps;

use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::RngSeed;

use self::model::Model;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        max_shrink_iters: 200,
        cases: std::env::var("PROPTEST_CASES").map_or(12, |cases| cases.parse().unwrap()),
        ..ProptestConfig::default()
    })]

    #[test]
    fn published_packs_edits_and_approvals_survive(
        seed: u16,
        revision in 1..=2,
        steps in proptest::collection::vec(steps::any_step(), 15..30),
    ) {
        let mut model = Model::new(seed, revision);
        for step in &steps {
            let leave = step.take(&mut model);
            model.settle(&leave);
        }
    }
}
