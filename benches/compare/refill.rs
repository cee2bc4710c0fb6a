//! How often `refill` succeeds in the built-in daily, how many entries it changes, and how long it takes.
//! Weak entries have a row of their own, as a refill then also seeks a better grid.

use std::collections::HashSet;

use wordmill::internal::Pack;

use crate::Options;
use crate::measure::{Run, figure, header, measure, wordmill};

const DAYS: usize = 7;
/// Of the entries that are not of the theme, one in this many is taken out.
const SAMPLING: usize = 5;
/// The built-in daily's `min_score`.
const SOUND_SCORE: u32 = 50;

pub fn refills(_: &Options) {
    let packs = tempfile::tempdir().expect("a scratch folder");
    let run = |arguments: &str| measure(wordmill(arguments).arg("--packs").arg(packs.path()), 600);
    let made = run(&format!("generate --start 2100-01-01 --days {DAYS}"));
    assert_eq!(made.code, Some(0), "{}", made.output);
    let sound = measure(&mut wordmill(&format!("words --min-score {SOUND_SCORE}")), 600).output.replace(' ', "");
    let sound: HashSet<&str> = sound.lines().filter_map(|line| line.split(';').next()).collect();
    let mut entries = Vec::new();
    let mut weak_entries = Vec::new();
    for day in (1..=DAYS).map(|day| format!("2100-01-{day:02}")) {
        let text = std::fs::read_to_string(packs.path().join(format!("{day}.yaml"))).expect("a pack");
        let pack = Pack::from_yaml(&text).expect("a pack");
        let daily = pack.puzzle("daily").expect("a daily");
        let found = daily.content.words().into_iter().filter(|word| !daily.is_given(word));
        let (found, weak): (Vec<_>, Vec<_>) = found.partition(|word| sound.contains(word));
        let on_day = |word: &str| (day.clone(), word.to_owned());
        entries.extend(found.into_iter().step_by(SAMPLING).map(on_day));
        weak_entries.extend(weak.into_iter().map(on_day));
    }
    // An entry that the grid lacks is refused once everything has been loaded.
    let loads = (1..=DAYS).map(|day| run(&format!("refill 2100-01-{day:02} daily 999a --list 1")).cpu_ms);
    let load_ms = quantiles(loads.collect())[0].unwrap_or(0.0);
    println!("Times are of the processor, less the median of {load_ms:.0} ms that loading takes.\n");
    header(
        "Letters | Entries | Refilled | With less glue | Median changed | 90th percentile | Median ms | 90th percentile ms",
    );
    let rows = [
        ("3", &entries, 3..=3),
        ("4 or 5", &entries, 4..=5),
        ("6 or more", &entries, 6..=usize::MAX),
        ("Any, weak", &weak_entries, 3..=usize::MAX),
    ];
    for (name, entries, lengths) in rows {
        let sample = entries.iter().filter(|(_, word)| lengths.contains(&word.len()));
        let runs: Vec<_> = sample.map(|(day, word)| run(&format!("refill {day} daily {word} --list 1"))).collect();
        // A failure counts as more changes than any refill.
        let changed = |run: &Run| match run.code {
            Some(0) => run.output.matches(" -> ").count() as f64,
            _ => f64::INFINITY,
        };
        let sizes = quantiles(runs.iter().map(changed).collect());
        let times = quantiles(runs.iter().map(|run| (run.cpu_ms - load_ms).max(0.0)).collect());
        let refilled = runs.iter().filter(|run| run.code == Some(0)).count();
        let share = 100 * refilled / runs.len().max(1);
        let figures: Vec<String> = sizes.into_iter().chain(times).map(figure).collect();
        let improved = runs.iter().filter(|run| has_less_glue(&run.output)).count();
        println!("| {name} | {} | {refilled} ({share}%) | {improved} | {} |", runs.len(), figures.join(" | "));
    }
}

/// Of a listed refill, whose changes read `17-Across OLEO (40) -> OREO (60)`.
fn has_less_glue(listing: &str) -> bool {
    let is_glue = |side: &str| {
        let score = side.trim_end_matches(')').rsplit('(').next().and_then(|score| score.parse::<u32>().ok());
        score.is_some_and(|score| score < SOUND_SCORE)
    };
    let changes = || listing.lines().filter_map(|line| line.split_once(" -> "));
    changes().filter(|(_, new)| is_glue(new)).count() < changes().filter(|(old, _)| is_glue(old)).count()
}

/// The median and the 90th percentile.
fn quantiles(mut values: Vec<f64>) -> [Option<f64>; 2] {
    values.sort_by(f64::total_cmp);
    [5, 9].map(|tenths| values.get(values.len() * tenths / 10).copied())
}
