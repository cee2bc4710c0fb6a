//! Random weeks at an editor's desk. After every step:
//!
//! 1. a twin of the series, run with other threads, lists in another order and so on, has the same bytes;
//! 2. every puzzle that was made is sound, and no two days break a window;
//! 3. no puzzle has changed that the step did not ask to change;
//! 4. a failure is one that the step had coming, and says why.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::{Just, ProptestConfig, Strategy, any, prop_oneof, proptest};
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::common::{Ran, Sandbox};
use crate::series::desk::{Desk, Puzzle, RECIPE_FILE, changed, date, file, series, strings, words};

const LAST_DAY: usize = 12;
const IDS: [&str; 2] = ["mini", "ladder"];

#[derive(Clone, Debug)]
enum Step {
    Generate(usize),
    Reroll(Index, &'static str, bool),
    Ban(Index),
    EditClue(Index),
    Delete(Index),
    ToggleWord(Index),
    Accept,
    Tomorrow,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        3 => (4..=LAST_DAY).prop_map(Step::Generate),
        3 => (any::<Index>(), select(&IDS[..]), any::<bool>()).prop_map(|(day, id, force)| Step::Reroll(day, id, force)),
        2 => any::<Index>().prop_map(Step::Ban),
        2 => any::<Index>().prop_map(Step::EditClue),
        2 => any::<Index>().prop_map(Step::Delete),
        3 => any::<Index>().prop_map(Step::ToggleWord),
        3 => Just(Step::Accept),
        1 => Just(Step::Tomorrow),
    ]
}

type Place = (usize, &'static str);
type Puzzles = BTreeMap<Place, Puzzle>;

/// The series and its twin, with what the editor knows of them.
struct Model {
    desk: Sandbox,
    twin: Sandbox,
    today: usize,
    listed: BTreeSet<String>,
    banned: BTreeSet<String>,
    edited: BTreeSet<Place>,
}

impl Model {
    fn new(seed: u16) -> Self {
        let desk = series();
        desk.edit(RECIPE_FILE, "seed: s1", &format!("seed: {seed}"));
        let (twin, listed) = (desk.copy(), words().into_iter().collect());
        Self { desk, twin, today: 1, listed, banned: BTreeSet::new(), edited: BTreeSet::new() }
    }

    fn puzzles(&self) -> Puzzles {
        let days = (1..=LAST_DAY).filter(|&day| self.desk.path(&file(day)).exists());
        days.flat_map(|day| IDS.map(|id| (day, id)).into_iter().zip(self.desk.pack(&file(day)).puzzles)).collect()
    }

    /// Runs a command on both series. `refusal` is the exit code and the reason that it has coming.
    fn run(&self, command: &str, refusal: Option<(i32, &str)>) -> Ran {
        let command = format!("{command} --today {}", date(self.today));
        let mut twin = self.twin.command(&format!("{command} --jobs 3"));
        twin.env("WORDMILL_SIMD", "off").env("TZ", "Asia/Tokyo");
        let ran = self.desk.run(&format!("{command} --jobs 1"));
        let twin = Ran::of(twin, "").prints_only(&ran.stdout).says_only(&ran.stderr);
        assert_eq!(twin.ignoring_status().code, ran.code);
        let ran = ran.ignoring_other_stdout();
        match refusal {
            Some((code, reason)) => ran.exits(code).says(reason).says("help: ").ignoring_other_stderr(),
            None => ran.exits(0),
        }
    }

    /// Takes a step, and returns the puzzles that it was asked to change.
    fn take(&mut self, step: &Step, before: &Puzzles) -> Vec<Place> {
        let days: Vec<usize> = before.keys().filter(|(_, id)| *id == "mini").map(|&(day, _)| day).collect();
        let is_queued = |place: &Place| place.0 > self.today;
        match *step {
            Step::Generate(count) => {
                self.twin.ok(&format!("generate --days {}", count / 2));
                self.desk.ok(&format!("generate --days {count}"));
                self.twin.ok(&format!("generate --days {count} --jobs 3"));
                (1..=count).filter(|day| !days.contains(day)).flat_map(|day| IDS.map(|id| (day, id))).collect()
            }
            Step::Reroll(day, id, force) => {
                let place = (*day.get(&days), id);
                let reason = if is_queued(&place) {
                    self.edited.contains(&place).then_some("edited by hand")
                } else {
                    Some("is published")
                };
                let refusal = reason.filter(|_| !force).map(|reason| (2, reason));
                self.run(&format!("reroll {} {id} {}", date(place.0), if force { "--force" } else { "" }), refusal);
                if refusal.is_some() {
                    return Vec::new();
                }
                self.edited.remove(&place);
                vec![place]
            }
            Step::Ban(word) => {
                let word = word.get(&before.values().flat_map(Puzzle::words).collect::<Vec<_>>()).clone();
                self.banned.insert(word.clone());
                let showing =
                    before.iter().filter(|(_, puzzle)| puzzle.words().iter().any(|word| self.banned.contains(word)));
                let (left, replaced): (Vec<Place>, _) =
                    showing.map(|(&place, _)| place).filter(is_queued).partition(|place| self.edited.contains(place));
                self.run(&format!("ban {word}"), (!left.is_empty()).then_some((2, "edited by hand")));
                replaced
            }
            Step::EditClue(day) => {
                let place = (*day.get(&days), "mini");
                let is_clued = before[&place].across[0].clue.is_some();
                if !is_clued || !self.edited.insert(place) {
                    return Vec::new();
                }
                [&self.desk, &self.twin].iter().for_each(|desk| desk.edit_clue(place.0, "Mine"));
                vec![place]
            }
            Step::Delete(day) if days.len() > 1 => {
                let day = *day.get(&days);
                [&self.desk, &self.twin].iter().for_each(|desk| desk.remove(&file(day)));
                self.edited.remove(&(day, "mini"));
                IDS.map(|id| (day, id)).into()
            }
            Step::Delete(_) => Vec::new(),
            Step::ToggleWord(word) => {
                let word = word.get(&strings("ABCDE", 3)).clone();
                if !self.listed.remove(&word) {
                    self.listed.insert(word);
                }
                self.desk.write("words.txt", self.listed.iter().cloned().collect::<Vec<_>>().join("\n"));
                self.twin.write("words.txt", self.listed.iter().rev().cloned().collect::<Vec<_>>().join("\r\n"));
                Vec::new()
            }
            Step::Accept => self.accept(before),
            Step::Tomorrow => {
                self.today += 1;
                Vec::new()
            }
        }
    }

    fn accept(&self, before: &Puzzles) -> Vec<Place> {
        let is_usable = |word: &String| self.listed.contains(word) && !self.banned.contains(word);
        let is_stuck = |place: &Place| place.0 > self.today && !before[place].words().iter().all(is_usable);
        let refusal = self.edited.iter().any(is_stuck).then_some((1, "edited by hand"));
        let report = self.run("check --accept", refusal).into_stdout();
        if refusal.is_none() {
            self.desk.ok_ignoring_stderr(&format!("verify --today {}", date(self.today)));
            self.desk.ok(&format!("check --today {}", date(self.today)));
        }
        let drifted =
            before.keys().copied().filter(|(day, id)| report.contains(&format!("{} {id}: drift", date(*day))));
        drifted.inspect(|place| assert!(place.0 > self.today)).filter(|place| !self.edited.contains(place)).collect()
    }

    fn assert_sound(&self, puzzle: &Puzzle) {
        let words = puzzle.words();
        assert!(words.iter().all(|word| self.listed.contains(word) && !self.banned.contains(word)), "{words:?}");
        assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), words.len());
        let apart = |a: &String, b: &String| a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
        if let [start, .., end] = &puzzle.solution[..] {
            assert!(puzzle.solution.windows(2).all(|pair| apart(&pair[0], &pair[1]) == 1));
            let mut reached = BTreeSet::from([start]);
            for _ in 1..puzzle.steps {
                reached = self.listed.iter().filter(|word| reached.iter().any(|near| apart(near, word) <= 1)).collect();
            }
            assert!(!reached.contains(end), "{words:?} can be beaten");
        } else {
            let columns = (0..3).map(|column| puzzle.grid.iter().map(|row| &row[column..=column]).collect());
            let runs = puzzle.grid.iter().cloned().chain(columns).filter(|run: &String| !run.contains('#'));
            assert_eq!(runs.collect::<Vec<_>>(), words);
        }
    }

    fn step_and_assert(&mut self, step: &Step) {
        let (before, files) = (self.puzzles(), self.desk.files("packs"));
        let asked = self.take(step, &before);
        let after = self.puzzles();
        assert_eq!(self.twin.files("packs"), self.desk.files("packs"));
        for place in before.keys().chain(after.keys()) {
            assert!(asked.contains(place) || before.get(place) == after.get(place), "{place:?} changed");
        }
        for name in changed(&files, &self.desk.files("packs")) {
            assert!(asked.iter().any(|&(day, _)| name.starts_with(&date(day))), "{name} changed");
        }
        if !matches!(step, Step::EditClue(_) | Step::Delete(_)) {
            asked.iter().for_each(|place| self.assert_sound(&after[place]));
        }
        for (&(day, id), puzzle) in &after {
            let window = if id == "mini" { 3 } else { 5 };
            for later in (day + 1..=day + window).filter_map(|later| after.get(&(later, id))) {
                assert_eq!(puzzle.shared_with(later), [""; 0], "after day {day}");
            }
        }
        assert!(self.edited.iter().all(|place| after[place].across[0].clue.as_deref() == Some("Mine")));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        max_shrink_iters: 200,
        cases: std::env::var("PROPTEST_CASES").map_or(24, |cases| cases.parse().unwrap()),
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_promises_hold_after_every_step(seed: u16, steps in proptest::collection::vec(step(), 10..24)) {
        let mut model = Model::new(seed);
        [Step::Generate(8)].iter().chain(&steps).for_each(|step| model.step_and_assert(step));
    }
}
