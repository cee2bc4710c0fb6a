//! First fills, fill quality, counts and proofs, and the reference filler.

use std::path::Path;
use std::time::Instant;

use wordmill::internal::{Grid, Lexicon, Reference};

use crate::Options;
use crate::measure::{Run, figure, fill, geometric_mean, header, mean};
use crate::peers::Peer;

const PEERS: [Peer; 4] = [Peer::Xfill, Peer::XwordPipeline, Peer::Orca, Peer::Ingrid];
/// The limit on runs that must finish.
const PATIENT: u64 = 600;
/// Words that the reference filler may place, on each set of grids. A step costs more on a larger one.
const REFERENCE_STEPS: [(&str, u64); 2] = [("mini", 300_000), ("standard", 1_500)];

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).expect("the file can be read")
}

fn name(grid: &Path) -> String {
    grid.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The mean score of the fill that a program printed, if it has the grid's shape and only listed words.
fn score(run: &Run, grid: &Path, lexicon: &Lexicon) -> Option<f64> {
    let (template, output) = (read(grid), run.output.to_uppercase());
    let (shape, lines): (Vec<&str>, Vec<&str>) = (template.lines().collect(), output.lines().collect());
    let fits =
        |rows: &&[&str]| rows.iter().zip(&shape).all(|(row, empty)| row.replace(char::is_alphabetic, ".") == *empty);
    let answers = Grid::from_rows(lines.windows(shape.len()).find(fits)?).ok()?.answers();
    answers.iter().map(|answer| lexicon.score_of(answer).map(f64::from)).collect::<Option<Vec<_>>>().map(mean)
}

/// wordmill's runs over the seeds: the geometric mean time, and the score of each one that filled.
fn over_seeds(options: &Options, grid: &Path, flags: &str, lexicon: &Lexicon) -> (f64, Vec<f64>) {
    let run = |seed| fill(grid, &options.dictionary(), &format!("--jobs 1 --seed {seed} {flags}"), options.limit);
    let runs: Vec<Run> = (1..=options.seeds).map(run).collect();
    (
        geometric_mean(runs.iter().map(|run| run.cpu_ms)),
        runs.iter().filter_map(|run| score(run, grid, lexicon)).collect(),
    )
}

pub fn first_fills(options: &Options) {
    let lexicon = Lexicon::parse(&read(&options.dictionary())).expect("a word list");
    let (mut summaries, mut quality) = (Vec::new(), Vec::new());
    header(
        "Grid | wordmill ms | Seeds filled | xfill ms | xword-pipeline ms | Orca ms | ingrid_core ms | Best peer / wordmill",
    );
    for set in ["mini", "standard", "large", "open", "frontier"] {
        let (grids, mut ratios, mut settled) = (options.grids(set), Vec::new(), 0);
        for grid in &grids {
            let (own, scores) = over_seeds(options, grid, "--effort 0", &lexicon);
            let peers = PEERS.map(|peer| {
                let run = options.peers.run(peer, grid, &options.dictionary(), options.limit)?;
                Some((run.cpu_ms, score(&run, grid, &lexicon)?))
            });
            let times = peers.map(|peer| peer.map(|(time, _)| time));
            let ratio = times.into_iter().flatten().reduce(f64::min).map(|best| best / own);
            println!(
                "| {set}/{} | {own:.1} | {} | {} | {} |",
                name(grid),
                scores.len(),
                times.map(figure).join(" | "),
                figure(ratio)
            );
            ratios.extend(ratio);
            settled += usize::from(scores.len() == options.seeds as usize);
            if set == "standard" {
                let (time, scores) = over_seeds(options, grid, "", &lexicon);
                let best = peers.into_iter().flatten().map(|(_, score)| score).fold(f64::NAN, f64::max);
                quality.push([mean(scores), best, time / times[3].unwrap_or(f64::NAN)]);
            }
        }
        let (least, typical) =
            (figure(ratios.iter().copied().reduce(f64::min)), figure(geometric_mean(ratios.iter().copied())));
        summaries.push(format!("| {set} | {} | {settled} | {} | {typical} | {least} |", grids.len(), ratios.len()));
    }
    println!();
    header("Set | Grids | wordmill fills on every seed | Some peer fills | Geometric mean ratio | Least ratio");
    println!("{}\n", summaries.join("\n"));
    let column = |at: usize| quality.iter().map(move |row| row[at]);
    header("Standard grids: mean score at the default effort | Best peer's first fill | Time / ingrid_core's");
    println!("| {} | {} | {:.2} |", figure(mean(column(0))), figure(mean(column(1))), geometric_mean(column(2)));
}

pub fn counts(options: &Options) {
    header(
        "Grid | Fills | Count ms | Orca / count | Proof ms | Orca / proof | Count, 1 job / 2 by the clock | Proof, likewise",
    );
    for grid in options.grids("count") {
        // These take a fraction of a second, so each is the middle one of three runs.
        let middle = |run: &dyn Fn() -> Option<Run>| {
            let mut runs = [run()?, run()?, run()?];
            runs.sort_by(|a, b| a.wall_ms.total_cmp(&b.wall_ms));
            runs.into_iter().nth(1)
        };
        let [count, count_on_two, proof, proof_on_two] =
            ["--count --jobs 1", "--count --jobs 2", "--effort 0 --jobs 1", "--effort 0 --jobs 2"]
                .map(|flags| middle(&|| Some(fill(&grid, &options.dictionary(), flags, PATIENT))).expect("three runs"));
        assert!(
            count.output == count_on_two.output && proof.output == proof_on_two.output,
            "threads changed the output"
        );
        let fills = count.output.lines().next().unwrap_or_default();
        let orca = middle(&|| options.peers.run(Peer::OrcaCounting, &grid, &options.dictionary(), PATIENT));
        assert!(
            orca.as_ref().is_none_or(|orca| orca.output.contains(&format!("solutions: {fills}\n"))),
            "Orca counts otherwise"
        );
        let (orca, proved) =
            (orca.map_or(f64::NAN, |orca| orca.cpu_ms), if proof.code == Some(1) { 1.0 } else { f64::NAN });
        let figures = [
            count.cpu_ms,
            orca / count.cpu_ms,
            proved * proof.cpu_ms,
            proved * orca / proof.cpu_ms,
            count.wall_ms / count_on_two.wall_ms,
            proved * proof.wall_ms / proof_on_two.wall_ms,
        ];
        println!("| {} | {fills} | {} |", name(&grid), figures.map(figure).join(" | "));
    }
}

pub fn reference(options: &Options) {
    let words = read(&options.dictionary());
    header("Grid | Reference filler ms | Its result | Reference / wordmill");
    let first_three = |(set, steps)| options.grids(set).into_iter().take(3).map(move |grid| (grid, steps));
    for (grid, steps) in REFERENCE_STEPS.into_iter().flat_map(first_three) {
        let start = Instant::now();
        let (lexicon, template) = (Lexicon::parse(&words).expect("a word list"), read(&grid));
        let template = Grid::from_rows(&template.lines().collect::<Vec<_>>()).expect("a grid");
        let filled = Reference::new(&template, &lexicon, 50, steps).count(1) == Some(1);
        let time = start.elapsed().as_secs_f64() * 1e3;
        let own = over_seeds(options, &grid, "--effort 0", &lexicon).0;
        let (result, bound) = if filled { ("filled", "") } else { ("gave up", "over ") };
        println!("| {} | {time:.0} | {result} | {bound}{:.0} |", name(&grid), time / own);
    }
}
