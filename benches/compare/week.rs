//! How the built-in series compares with a newspaper's week.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use wordmill::internal::{Crossword, Folding, Pack, Random};

use crate::Options;
use crate::measure::{figure, header, mean, measure, wordmill};

/// A Monday.
const START: &str = "2027-01-04";
const YEAR: usize = 365;
/// A holiday's theme returns on the same weekday of its month, which may be up to a week short of three years.
const THREE_YEARS: usize = 3 * YEAR - 7;
const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
/// The weekdays of the blind solve, and the clues that are drawn from each.
const SOLVED_DAYS: [usize; 3] = [0, 2, 5];
const SOLVED_CLUES: usize = 100;
/// From this length on, an answer should not return within a year.
const LONG: usize = 8;

struct Day {
    weekday: usize,
    mini: Crossword,
    daily: Crossword,
}

pub fn run(options: &Options) {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let folder = options.packs.as_deref().unwrap_or(scratch.path());
    let count = usize::from(options.years) * YEAR;
    let generate = format!("generate --start {START} --days {count} --packs");
    let run = measure(wordmill(&generate).arg(std::path::absolute(folder).expect("a path")), 3_600);
    assert_eq!(run.code, Some(0), "{}", run.output);
    let days = read(folder, count);
    by_weekday(&days);
    println!();
    repeats(&days);
    if let Some(file) = &options.blind_solve {
        std::fs::write(file, blind_solve(&days[YEAR..2 * YEAR])).expect("the file for the blind solve");
    }
}

fn read(folder: &Path, count: usize) -> Vec<Day> {
    let mut files: Vec<_> =
        std::fs::read_dir(folder).expect("packs").map(|file| file.expect("a pack").path()).collect();
    files.sort();
    let day = |(at, file): (usize, &std::path::PathBuf)| {
        let pack = Pack::from_yaml(&std::fs::read_to_string(file).expect("a pack")).expect("a pack");
        let crossword =
            |id| pack.puzzle(id).and_then(|puzzle| puzzle.content.crossword()).expect("a crossword").clone();
        Day { weekday: at % 7, mini: crossword("mini"), daily: crossword("daily") }
    };
    files.iter().take(count).enumerate().map(day).collect()
}

fn answers(crossword: &Crossword) -> impl Iterator<Item = &str> {
    crossword.entries().map(|(_, entry)| entry.answer.as_str())
}

fn clued(crossword: &Crossword) -> impl Iterator<Item = (&str, &str)> {
    crossword.entries().map(|(_, entry)| (entry.answer.as_str(), entry.clue.as_deref().unwrap_or_default()))
}

fn percent(tests: impl IntoIterator<Item = bool>) -> String {
    figure(100.0 * mean(tests.into_iter().map(f64::from))) + "%"
}

fn by_weekday(days: &[Day]) {
    header("Day | Themed | Words: mean, most | Blocks: mean, most | Clues that end in ?");
    for (weekday, name) in WEEKDAYS.iter().enumerate() {
        let dailies = || days.iter().filter(|day| day.weekday == weekday).map(|day| &day.daily);
        let spread = |count: fn(&Crossword) -> usize| {
            let most = dailies().map(count).max().unwrap_or(0);
            format!("{}, {most}", figure(mean(dailies().map(|daily| count(daily) as f64))))
        };
        let themed = percent(dailies().map(|daily| daily.theme.is_some()));
        let words = spread(|daily| daily.entries().count());
        let blocks = spread(|daily| daily.grid.concat().matches('#').count());
        let puns = percent(dailies().flat_map(clued).map(|(_, clue)| clue.ends_with('?')));
        println!("| {name} | {themed} | {words} | {blocks} | {puns} |");
    }
}

fn repeats(days: &[Day]) {
    let years = || days.chunks(YEAR);
    let themes = days.iter().map(|day| day.daily.theme.iter().filter_map(|theme| theme.id.as_ref()).collect());
    let different = |year: &[Day]| year.iter().flat_map(|day| answers(&day.daily)).collect::<HashSet<_>>().len();
    let blocks = |day: &Day| day.daily.grid.concat().replace(|square| square != '#', ".");
    let patterns = |year: &[Day]| year.iter().map(blocks).collect::<BTreeSet<_>>().len();
    let shares = |day: &&Day| answers(&day.mini).any(|answer| answers(&day.daily).any(|other| other == answer));
    let all_clues = days.iter().map(|day| clued(&day.mini).chain(clued(&day.daily)).collect());
    let long_answers = days.iter().map(|day| {
        let is_ordinary = |answer: &&str| !day.daily.theme_entries().iter().any(|theme| theme == answer);
        answers(&day.daily).filter(|answer| answer.len() >= LONG).filter(is_ordinary).collect()
    });
    header("Measure | Result");
    for (measure, result) in [
        ("A theme again within three years", returns_within(THREE_YEARS, themes)),
        ("The same answer and clue within a year", returns_within(YEAR, all_clues)),
        ("An answer of 8+ letters again within a year, outside themes", returns_within(YEAR, long_answers)),
        ("Different answers in a year of 15x15s, at the least", years().map(different).min().unwrap_or(0)),
        ("Block patterns in a year, at the least", years().map(patterns).min().unwrap_or(0)),
        ("Days on which the mini and the 15x15 share an answer", days.iter().filter(shares).count()),
    ] {
        println!("| {measure} | {result} |");
    }
    let spoiled = percent(days.iter().map(|day| has_spoiler(&day.daily)));
    println!("| 15x15s with a form of one answer in another's clue | {spoiled} |");
}

fn returns_within<T: std::hash::Hash + Eq>(span: usize, days: impl Iterator<Item = Vec<T>>) -> usize {
    let mut last_run = HashMap::new();
    let mut returns = 0;
    for (day, items) in days.enumerate() {
        for item in items {
            returns += usize::from(last_run.insert(item, day).is_some_and(|last| day - last <= span));
        }
    }
    returns
}

/// By plain endings, and not by the generator's own rule.
fn has_spoiler(crossword: &Crossword) -> bool {
    let inflects = |word: &str, base: &str| {
        let ending = word
            .strip_prefix(base)
            .or_else(|| word.strip_prefix(base.strip_suffix('E')?).filter(|rest| *rest == "ING"));
        base.len() >= 3
            && ending.is_some_and(|ending| {
                ["", "S", "ES", "ED", "ING"].contains(&ending) || ending == "D" && base.ends_with('E')
            })
    };
    clued(crossword).any(|(own, clue)| {
        let words = Folding::default().words(clue);
        let is_said = |other: &str| words.iter().any(|word| inflects(word, other) || inflects(other, word));
        answers(crossword).any(|other| other != own && is_said(other))
    })
}

/// Printed clues in a shuffled order, one a line: weekday, length, clue and answer. A solver gets the middle two.
fn blind_solve(days: &[Day]) -> String {
    let mut random = Random::keyed(&["blind solve"]);
    let mut lines = Vec::new();
    for weekday in SOLVED_DAYS {
        let dailies = days.iter().filter(|day| day.weekday == weekday).map(|day| &day.daily);
        let mut clues: Vec<_> = dailies.flat_map(clued).filter(|(_, clue)| !clue.contains("-Across")).collect();
        random.shuffle(&mut clues);
        let line =
            |&(answer, clue): &(&str, &str)| format!("{}\t{}\t{clue}\t{answer}\n", WEEKDAYS[weekday], answer.len());
        lines.extend(clues[..SOLVED_CLUES].iter().map(line));
    }
    random.shuffle(&mut lines);
    lines.concat()
}
