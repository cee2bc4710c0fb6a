//! Fixed-seed packs, kept in `snapshots/`, and the ledger that ties them to the generator revision.

mod common;

use std::fs;
use std::path::Path;

use common::Sandbox;
use wordmill::internal::GENERATOR;

/// The settings that the built-in recipe leaves out.
const VARIED: &str = "\
puzzles:
  - {id: midi, kind: crossword, grids: 'builtin:midi', min_score: 60, effort: 0, related_words: allow}
  - {id: themed, kind: crossword, theme: [SILENT NIGHT, CANDY STRIPE], max_glue: 4, effort: 1}
  - {id: ladder, kind: ladder, letters: 5, steps: 6..8}
";

fn assert_packs(sandbox: &Sandbox, prefix: &str, generate: &str, count: usize) {
    sandbox.ok(generate);
    assert_eq!(sandbox.files("packs").len(), count);
    insta::with_settings!({snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true}, {
        for (name, bytes) in sandbox.files("packs") {
            insta::assert_snapshot!(format!("{prefix}-{}", name.trim_end_matches(".yaml")), String::from_utf8(bytes).unwrap());
        }
    });
}

#[test]
fn a_seed_set() {
    assert_packs(&Sandbox::new(), "builtin", "generate --seeds 1..2", 2);
}

#[test]
fn a_dated_series() {
    assert_packs(&Sandbox::new(), "builtin", "generate --seed snapshot --start 2027-01-01 --days 3", 3);
}

#[test]
fn other_settings() {
    assert_packs(&Sandbox::new().with("wordmill.yaml", VARIED), "varied", "generate --seeds 1", 1);
}

#[test]
fn the_ledger_pairs_this_revision_with_these_snapshots() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots");
    let mut files: Vec<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "snap"));
    files.sort();
    let mut digest = blake3::Hasher::new();
    for file in files {
        let text = fs::read_to_string(file).unwrap().replace('\r', "");
        digest.update(text.split_once("\n---\n").expect("a snapshot has a header").1.as_bytes());
    }
    let ledger = fs::read_to_string(folder.join("ledger.txt")).unwrap();
    let lines: Vec<&str> = ledger.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(
        (1..).zip(&lines).all(|(revision, line)| line.starts_with(&format!("{revision} "))),
        "revisions count up from 1"
    );
    let expected = format!("{GENERATOR} {}", &digest.finalize().to_hex()[..32]);
    assert_eq!(
        lines.last(),
        Some(&expected.as_str()),
        "changed snapshots need a higher GENERATOR and a new line in the ledger"
    );
}
