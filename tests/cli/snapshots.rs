//! Fixed-seed packs of each generator revision, kept in `snapshots/`, and the ledger of the released ones.

use std::fs;
use std::path::Path;

use crate::common::Sandbox;
use wordmill::internal::Revision;

/// The settings that the built-in recipes leave out.
const VARIED: &str = "\
puzzles:
  - {id: midi, kind: crossword, grids: 'builtin:midi', min_score: 60, effort: 0, related_words: allow}
  - {id: themed, kind: crossword, theme: [SILENT NIGHT, CANDY STRIPE], max_glue: 4, effort: 1}
  - {id: ladder, kind: ladder, letters: 5, steps: 6..8}
";

/// Compares the packs of a recipe under each revision with `snapshots/revision-N/`.
fn assert_packs(prefix: &str, recipe: fn(&Revision) -> String, generate: &str, count: usize) {
    for revision in Revision::ALL {
        let sandbox = Sandbox::new().with("wordmill.yaml", recipe(revision));
        sandbox.ok_ignoring_stderr(generate);
        assert_eq!(sandbox.files("packs").len(), count);
        let folder = format!("../../snapshots/revision-{}", revision.number);
        insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true}, {
            for (name, bytes) in sandbox.files("packs") {
                let name = format!("{prefix}-{}", name.trim_end_matches(".yaml"));
                insta::assert_snapshot!(name, String::from_utf8(bytes).unwrap());
            }
        });
    }
}

#[test]
fn a_seed_set() {
    assert_packs("builtin", |revision| revision.recipe.to_owned(), "generate --seeds 1..2", 2);
}

#[test]
fn a_dated_series() {
    let generate = "generate --seed snapshot --start 2027-01-01 --days 3";
    assert_packs("builtin", |revision| revision.recipe.to_owned(), generate, 3);
}

#[test]
fn other_settings() {
    assert_packs("varied", |revision| format!("generator: {}\n{VARIED}", revision.number), "generate --seeds 1", 1);
}

#[test]
fn the_ledger_holds_each_released_revision_to_its_snapshots() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots");
    let ledger = fs::read_to_string(root.join("ledger.txt")).unwrap();
    let released: Vec<&str> = ledger.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(released.len() + 1 >= Revision::ALL.len(), "only the latest revision may be unreleased");
    for (number, line) in (1..).zip(released) {
        let expected = format!("{number} {}", digest_of(&root.join(format!("revision-{number}"))));
        assert_eq!(line, expected, "a released revision's snapshots never change");
    }
}

fn digest_of(folder: &Path) -> String {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "snap"));
    files.sort();
    let mut digest = blake3::Hasher::new();
    for file in files {
        let text = fs::read_to_string(file).unwrap().replace('\r', "");
        digest.update(text.split_once("\n---\n").expect("a snapshot has a header").1.as_bytes());
    }
    digest.finalize().to_hex()[..32].to_owned()
}
