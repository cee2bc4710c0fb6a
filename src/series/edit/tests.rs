//! The operations that have no command.

use super::{Address, OwnEntry, OwnTheme, Refilling, Selection};
use crate::pack::{Credits, PackName, Puzzle};
use crate::series::recipe::Recipe;
use crate::series::store::Folder;
use crate::series::{Series, pack_in_memory};

const PUZZLES: &str = "puzzles:
  - {id: mini, kind: crossword, grids: open.txt, dictionaries: words.txt, clues: clues.tsv, related_words: allow}
  - {id: ladder, kind: ladder, dictionaries: words.txt, letters: 3, steps: 3}";

/// Runs a test on one seed's pack under each revision. Every three letters from A to D are a word.
fn on_a_pack(id: &str, test: impl Fn(&Series, Address, &dyn Fn() -> Puzzle)) {
    for revision in [1, 2] {
        let scratch = tempfile::tempdir().unwrap();
        let write = |file: &str, text: &str| std::fs::write(scratch.path().join(file), text).unwrap();
        let word = |at: usize| [at, at / 4, at / 16].map(|at| ["A", "B", "C", "D"][at % 4]).concat() + "\n";
        write("words.txt", &(0..64).map(word).collect::<String>());
        write("clues.tsv", "CAB\tTaxi\n");
        write("open.txt", "...\n...\n...\n");
        let recipe = Recipe::parse(&format!("generator: {revision}\n{PUZZLES}"), scratch.path()).unwrap();
        let folder = Folder::new(scratch.path());
        let series = Series { recipe: &recipe, folder, today: "2027-01-01".parse().unwrap(), observer: &() };
        write("seed-1.yaml", &pack_in_memory(&series.supplies().unwrap(), "1").unwrap().to_yaml().unwrap());
        let name = &PackName::Seed("1".into());
        test(&series, Address { name, id }, &|| series.folder.read(name).unwrap().pack.puzzle(id).unwrap().clone());
        series.verify(&series.supplies().unwrap(), |finding| assert!(!finding.fails, "{}", finding.message)).unwrap();
    }
}

#[test]
fn credits_are_tidied_and_count_as_an_edit() {
    on_a_pack("ladder", |series, at, stored| {
        let credits = Credits { title: Some(" Up ".into()), note: Some(" ".into()), ..Credits::default() };
        series.set_credits(at, credits, false).unwrap();
        assert_eq!(stored().credits, Credits { title: Some("Up".into()), ..Credits::default() });
        assert!(stored().is_edited());
    });
}

#[test]
fn a_ladder_prints_any_shortest_solution_and_no_other() {
    on_a_pack("ladder", |series, at, stored| {
        let solutions = series.solutions(at, 100).unwrap();
        assert_eq!(solutions.len(), 6);
        let other = &solutions.iter().find(|solution| !solution.is_printed).unwrap().rungs;
        series.set_solution(at, other, false).unwrap();
        assert!(series.set_solution(at, &other[1..], false).is_err());
        assert_eq!(stored().content.words(), *other);
    });
}

#[test]
fn a_theme_of_the_editors_own_has_its_clues_and_circles() {
    on_a_pack("mini", |series, at, stored| {
        let entry = OwnEntry { answer: "b ad".into(), clue: Some("Poor".into()), mark: Some("ad".into()) };
        series.retheme(at, &OwnTheme { title: Some("Worse".into()), entries: vec![entry] }, false).unwrap();
        let puzzle = stored();
        let crossword = puzzle.content.crossword().unwrap();
        assert_eq!(crossword.theme_entries(), ["BAD"]);
        assert_eq!(crossword.circles, [[1, 1], [1, 2]]);
        assert_eq!(crossword.across[1].clue.as_deref(), Some("Poor"));
        assert!(puzzle.is_edited() && puzzle.credits.title.as_deref() == Some("Worse"));
    });
}

#[test]
fn squares_stand_for_the_entries_within_them() {
    on_a_pack("mini", |series, at, stored| {
        let before = stored();
        let selection = Selection::Squares(&[[0, 0], [0, 1], [0, 2], [1, 0]]);
        let choice = series.refill(at, Refilling { selection, with: None, force: false }, 0).unwrap();
        assert_eq!(choice.changes.len(), 2);
        assert!(!stored().content.words().contains(&before.content.words()[0]));
    });
}

#[test]
fn a_clue_that_names_the_other_entries_makes_the_revealer() {
    on_a_pack("mini", |series, at, stored| {
        let entry = |answer: &str, clue: &str| OwnEntry { answer: answer.into(), clue: Some(clue.into()), mark: None };
        let mut theme = OwnTheme { title: None, entries: vec![entry("bad", "Like {entries}")] };
        assert!(series.retheme(at, &theme, false).unwrap_err().message().contains("other answers"));
        theme.entries.push(entry("cab", "Taxi"));
        series.retheme(at, &theme, false).unwrap();
        let puzzle = stored();
        let last = puzzle.content.crossword().unwrap().across.last().unwrap();
        assert_eq!((last.answer.as_str(), last.clue.as_deref()), ("BAD", Some("Like 1-Across")));
    });
}
