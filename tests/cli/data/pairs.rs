//! The built-in ladder pairs.

use std::collections::BTreeSet;

use wordmill::internal::{Folding, Revision, builtin};

use super::{assert_none, blocks};
use crate::common::Sandbox;

fn rows() -> Vec<Vec<&'static str>> {
    let texts = builtin::texts(Revision::LATEST, "pairs.tsv");
    texts.into_iter().flat_map(str::lines).map(|row| row.split('\t').collect()).collect()
}

#[test]
fn each_pair_is_there_once_with_a_caption_of_its_own() {
    let blocks = blocks();
    let mut seen = BTreeSet::new();
    let mut faults = Vec::new();
    for row in rows() {
        let [start, end, caption] = row[..] else { panic!("not START, END and a caption: {row:?}") };
        let is_new = seen.insert(format!("{} {}", start.min(end), start.max(end))) && seen.insert(caption.to_owned());
        if !is_new || !(1..=50).contains(&caption.len()) || blocks.in_text(caption, &Folding::default()).is_some() {
            faults.push(row.join(" "));
        }
    }
    assert_none(faults);
    assert!(rows().len() >= 750);
    assert_eq!(rows().iter().map(|row| row[0].len()).collect::<BTreeSet<_>>(), (3..=6).collect());
}

/// Read as a user's file, a pair that makes no ladder draws a warning. A level set uses each pair once.
#[test]
fn each_pair_makes_a_ladder_of_common_words_in_four_to_eight_steps() {
    let recipe = "generator: 2\nunique: true\npuzzles: [{id: a, kind: ladder, pairs: pairs.tsv, steps: 4..8}]\n";
    let text: String = rows().iter().map(|row| row.join("\t") + "\n").collect();
    let sandbox = Sandbox::new().with("wordmill.yaml", recipe).with("pairs.tsv", text);
    let count = rows().len();
    sandbox.ok(&format!("generate --seeds 1..{count}"));
    assert_eq!(sandbox.ok("verify"), format!("verified {count} packs\n"));
}
