//! Mistakes in a recipe point at their line, and say what to write.

use crate::common::Sandbox;
use crate::series::desk::{file, six};

/// With a key a line, so that each mistake has a line of its own.
const RECIPE: &str = "\
title: Café
seed: 42
start: 2100-01-01
blocklists: blocks.txt
puzzles:
  - id: mini
    kind: crossword
    grids: grids/open.txt
    dictionaries: words.txt
    clues: clues.tsv
";

#[test]
fn each_mistake_names_its_line_and_its_cure() {
    let clues = "    clues: clues.tsv\n";
    for (old, new, line, advice) in [
        ("title:", "titel:", 1, "did you mean `title`?"),
        ("blocklists:", "Blocklist:", 4, "did you mean `blocklists`?"),
        ("dictionaries:", "dictionary:", 9, "did you mean `dictionaries`?"),
        (clues, "    min-score: 60\n", 10, "did you mean `min_score`?"),
        (clues, "min_score: 60\n", 10, "a key of one puzzle"),
        (clues, "    seed: 7\n", 10, "a key of the whole recipe"),
        (clues, "    grids: other.txt\n", 10, "the key `grids` is given twice"),
        (clues, "    min_score: high\n", 10, "expected a whole number, not `high`"),
        (clues, "    steps: 4\n", 10, "`steps` is a key of a ladder"),
        (clues, "    weekdays: [mon, fry]\n", 10, "`fry` is not a weekday"),
        (clues, "    fresh: {3:30}\n", 10, "a colon and a space"),
        (clues, "    theme: CAT, DOG\n", 10, "write [A, B]"),
        (clues, "    keep_letters: true\n", 10, "such as Ñ"),
        (clues, "\tclues: clues.tsv\n", 10, "indent with spaces"),
        (clues, "  - {id: mini, kind: ladder}\n", 10, "`mini` is used again"),
        ("2100-01-01", "01/05/2027", 3, "ambiguous"),
        ("2100-01-01", "2027-02-30", 3, "there is no day"),
        ("seed: 42", "timezone: Mars/Olympus", 2, "not a time zone"),
        ("seed: 42", "seeds: 1..3", 2, "in place of `seed` and `start`"),
        ("Café", "Café: the pack", 1, "quote text"),
        ("id: mini", "id: ../mini", 6, "becomes a file name"),
        ("kind: crossword", "kind: sudoku", 7, "expected crossword or ladder"),
        ("    kind: crossword\n", "", 6, "missing key `kind`"),
    ] {
        let sandbox = six("").with("wordmill.yaml", RECIPE);
        sandbox.edit("wordmill.yaml", old, new);
        sandbox.run("generate").exits(2).says(&format!("wordmill.yaml: line {line}: ")).says(advice);
        assert!(!sandbox.path("packs").exists());
    }
}

#[test]
fn paths_are_relative_to_the_recipe() {
    let (elsewhere, sandbox) = (Sandbox::new(), six(""));
    let mut command = elsewhere.command("generate --days 1 --recipe");
    command.arg(sandbox.path("wordmill.yaml"));
    crate::common::Ran::of(command, "").exits(0).prints("wrote 1 pack");
    assert_eq!(sandbox.read(&file(1)), super::first_pack(&six("")));
}
