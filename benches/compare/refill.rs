//! How many entries `refill` changes in the built-in daily, and how long the whole command takes.

use wordmill::internal::Pack;

use crate::Options;
use crate::measure::{figure, header, measure, wordmill};

const DAYS: usize = 7;
/// Of the entries that are not of the theme, one in this many is taken out.
const SAMPLING: usize = 3;

pub fn refills(_: &Options) {
    let packs = tempfile::tempdir().expect("a scratch folder");
    let run = |arguments: &str| measure(wordmill(arguments).arg("--packs").arg(packs.path()), 600);
    let made = run(&format!("generate --start 2100-01-01 --days {DAYS}"));
    assert_eq!(made.code, Some(0), "{}", made.output);
    let mut entries = Vec::new();
    for day in (1..=DAYS).map(|day| format!("2100-01-{day:02}")) {
        let text = std::fs::read_to_string(packs.path().join(format!("{day}.yaml"))).expect("a pack");
        let pack = Pack::from_yaml(&text).expect("a pack");
        let daily = pack.puzzle("daily").expect("a daily");
        let found = daily.content.words().into_iter().filter(|word| !daily.is_given(word));
        entries.extend(found.step_by(SAMPLING).map(|word| (day.clone(), word.to_owned())));
    }
    header("Letters | Entries | Refilled | Median changed | 90th percentile | Median ms | 90th percentile ms");
    for (name, lengths) in [("3", 3..=3), ("4 or 5", 4..=5), ("6 or more", 6..=usize::MAX)] {
        let sample = entries.iter().filter(|(_, word)| lengths.contains(&word.len()));
        let runs: Vec<_> = sample.map(|(day, word)| run(&format!("refill {day} daily {word} --list 1"))).collect();
        // A failure counts as more changes than any refill.
        let changed = |run: &crate::measure::Run| match run.code {
            Some(0) => run.output.matches(" -> ").count() as f64,
            _ => f64::INFINITY,
        };
        let sizes = quantiles(runs.iter().map(changed).collect());
        let times = quantiles(runs.iter().map(|run| run.wall_ms).collect());
        let refilled = runs.iter().filter(|run| run.code == Some(0)).count();
        println!("| {name} | {} | {refilled} | {sizes} | {times} |", runs.len());
    }
}

/// The median and the 90th percentile, as two cells.
fn quantiles(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    [5, 9].map(|tenths| figure(values.get(values.len() * tenths / 10).copied())).join(" | ")
}
