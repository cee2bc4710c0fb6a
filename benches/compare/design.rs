//! The grid designer, on one thread of this process, with the built-in list and the built-in daily's rules.

use std::time::Instant;

use wordmill::internal::design::{Brief, Design, Designed, Style, design, faults};
use wordmill::internal::{Budget, Grid, Lexicon, Random, Rules, Spelling, Vocabulary, Word};

use crate::Options;
use crate::briefs::{self, DAILY_SHAPES, SUNDAY_SHAPES};
use crate::measure::{header, mean};

/// For each length from 3, the days that an answer rests in the built-in daily; the last is for all longer ones.
const REST: [usize; 6] = [5, 5, 14, 60, 60, 365];
const SERIES_DAYS: usize = 140;

struct Bench {
    vocabulary: Vocabulary,
    rules: Rules,
}

struct Run {
    seconds: f64,
    designed: Option<Designed>,
}

fn shape(style: Style, size: usize) -> Design {
    Design { size, style, words: None, max_blocks: None }
}

fn themeless() -> Design {
    Design { words: Some(68..=72), ..shape(Style::American, 15) }
}

pub fn designs(options: &Options) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread");
    let mut bench = Bench { vocabulary: briefs::daily_vocabulary(), rules: briefs::daily_rules() };
    pool.install(|| {
        let seeds = options.seeds as usize;
        bench.symmetric(seeds);
        println!();
        bench.listed_words(seeds);
        println!();
        bench.series();
    });
}

impl Bench {
    fn symmetric(&self, seeds: usize) {
        header("Work | Runs | In time | Median s | Words | Blocks | Threes | 9+ letters | With a 2x2 clump");
        let themed = |shapes: &[&[usize]], size, rounds| {
            each(shapes.len() * rounds, |number, random| {
                let theme = briefs::theme(shapes[number % shapes.len()], random);
                self.run(&shape(Style::American, size), &theme, &[], random)
            })
        };
        let plain = |design: Design| each(8 * seeds, |_, random| self.run(&design, &[], &[], random));
        shape_row("Themed 15x15, within 2 s", &themed(&DAILY_SHAPES, 15, seeds), 2.0);
        shape_row("Themeless 15x15, within 2 s", &plain(themeless()), 2.0);
        shape_row("Themed 21x21, within 10 s", &themed(&SUNDAY_SHAPES, 21, seeds), 10.0);
        shape_row("Lattice 15x15, within 2 s", &plain(shape(Style::Lattice, 15)), 2.0);
    }

    fn listed_words(&self, seeds: usize) {
        header("Work | Runs | Mean words placed | Letters in the box | Median s | Longest s");
        let freeform = |words, runs| {
            each(runs, |_, random| {
                let list = briefs::teachers_list(self.vocabulary.lexicon(), words, random);
                self.run(&shape(Style::Freeform, 64), &[], &list, random)
            })
        };
        list_row("Freeform, from 20 words", &freeform(20, 8 * seeds));
        list_row("Freeform, from 200 words", &freeform(200, seeds.div_ceil(2)));
        let featured = each(8 * seeds, |_, random| {
            self.run(&shape(Style::American, 15), &[], &briefs::local_words(random), random)
        });
        list_row("Featured in a 15x15, from 25", &featured);
    }

    /// Weeks of five themes of three or four entries and two themelesses, in which answers rest.
    fn series(&mut self) {
        let shapes: Vec<&[usize]> = DAILY_SHAPES.into_iter().filter(|lengths| lengths.len() <= 4).collect();
        let mut grids: Vec<Grid> = Vec::new();
        let runs = each(SERIES_DAYS, |day, random| {
            self.rules.excluded = resting(&grids, self.vocabulary.lexicon());
            let run = match day % 7 {
                0..5 => self.run(
                    &shape(Style::American, 15),
                    &briefs::theme(shapes[day % shapes.len()], random),
                    &[],
                    random,
                ),
                _ => self.run(&themeless(), &[], &[], random),
            };
            grids.extend(run.designed.iter().map(|designed| designed.grid.clone()));
            run
        });
        header("Days of a series | Designed | Words resting at the end | Mean s | Median s");
        let seconds = || runs.iter().map(|run| run.seconds);
        let resting = self.rules.excluded.len();
        println!(
            "| {SERIES_DAYS} | {} | {resting} | {:.2} | {:.2} |",
            grids.len(),
            mean(seconds()),
            quantile(seconds(), 50)
        );
    }

    fn run(&self, shape: &Design, theme: &[Spelling], featured: &[Spelling], random: &mut Random) -> Run {
        let brief = Brief { design: shape, theme, has_revealer: false, featured, at_least: 0, avoided_patterns: &[] };
        let start = Instant::now();
        let designed = design(&brief, &self.vocabulary, &self.rules, briefs::EFFORT, Budget::DEFAULT, random).ok();
        let seconds = start.elapsed().as_secs_f64();
        let entries: Vec<String> = theme.iter().map(|entry| entry.letters.clone()).collect();
        assert!(
            designed.iter().all(|designed| faults(&designed.grid, shape, &entries).is_empty()),
            "a grid has a fault"
        );
        Run { seconds, designed }
    }
}

/// Some runs, each with its number and a stream of its own.
fn each(count: usize, mut run: impl FnMut(usize, &mut Random) -> Run) -> Vec<Run> {
    (0..count).map(|number| run(number, &mut Random::keyed(&["design", &number.to_string()]))).collect()
}

fn resting(grids: &[Grid], lexicon: &Lexicon) -> Vec<Word> {
    let answers = grids
        .iter()
        .rev()
        .enumerate()
        .flat_map(|(age, grid)| grid.answers().into_iter().map(move |answer| (age, answer)));
    answers
        .filter(|(age, answer)| *age < REST[(answer.len() - 3).min(REST.len() - 1)])
        .filter_map(|(_, answer)| lexicon.find(&answer))
        .collect()
}

/// Each measure of the grids that came in time is given as its median and its range.
fn shape_row(work: &str, runs: &[Run], limit: f64) {
    let in_time = runs.iter().filter(|run| run.seconds <= limit);
    let grids: Vec<&Grid> = in_time.filter_map(|run| Some(&run.designed.as_ref()?.grid)).collect();
    let spread = |measure: &dyn Fn(&Grid) -> usize| {
        let [least, median, most] =
            [0, 50, 100].map(|percent| quantile(grids.iter().map(|grid| measure(grid) as f64), percent));
        format!("{median} ({least} to {most})")
    };
    let slots = |shortest: usize, longest: usize| {
        spread(&|grid| grid.slots().iter().filter(|slot| (shortest..=longest).contains(&slot.cells.len())).count())
    };
    println!(
        "| {work} | {} | {}% | {:.2} | {} | {} | {} | {} | {}% |",
        runs.len(),
        100 * grids.len() / runs.len(),
        quantile(runs.iter().map(|run| run.seconds), 50),
        slots(2, usize::MAX),
        spread(&Grid::block_count),
        slots(3, 3),
        slots(9, usize::MAX),
        100 * grids.iter().filter(|grid| has_clump(grid)).count() / grids.len().max(1),
    );
}

fn list_row(work: &str, runs: &[Run]) {
    let results = || runs.iter().map(|run| run.designed.as_ref().expect("a list always gives a grid"));
    let placed = mean(results().map(|designed| designed.featured.len() as f64));
    let blocks =
        mean(results().map(|designed| designed.grid.block_count() as f64 / designed.grid.cells().len() as f64));
    let [median, longest] = [50, 100].map(|percent| quantile(runs.iter().map(|run| run.seconds), percent));
    println!("| {work} | {} | {placed:.1} | {:.1}% | {median:.2} | {longest:.2} |", runs.len(), 100.0 * (1.0 - blocks));
}

fn has_clump(grid: &Grid) -> bool {
    let side_by_side = |row: &str, column: usize| row.as_bytes()[column..].starts_with(b"##");
    grid.rows().windows(2).any(|pair| (0..grid.width()).any(|column| pair.iter().all(|row| side_by_side(row, column))))
}

fn quantile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len().saturating_sub(1) * percent / 100).copied().unwrap_or(f64::NAN)
}
