//! Measures wordmill beside other fillers in one run, and prints Markdown tables.
//! `docs/performance.md` says how to run it.

mod briefs;
mod design;
mod fills;
mod ladders;
mod measure;
mod peers;
mod refill;
mod release_1;
mod scale;
mod week;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
pub struct Options {
    /// The sections to run [default: all]
    #[arg(value_parser = ["memory", "fills", "counts", "release-1", "week", "reference", "design", "refill", "ladders"])]
    sections: Vec<String>,
    /// The folder with `bench/cwl50.dict`, `bench/grids/` and `ladders/`
    #[arg(long, default_value = "../shared")]
    data: PathBuf,
    /// Seeds for wordmill on each grid
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    /// Seconds after which a first fill is stopped
    #[arg(long, default_value_t = 4)]
    limit: u64,
    /// For `week`: the years to make
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(2..))]
    years: u16,
    /// For `week`: keep the packs in this folder, and use those that are there
    #[arg(long)]
    packs: Option<PathBuf>,
    /// For `week`: write the clues of a blind solve to this file
    #[arg(long)]
    blind_solve: Option<PathBuf>,
    /// A binary of wordmill 0.1.0
    #[arg(long)]
    release_1: Option<PathBuf>,
    #[command(flatten)]
    peers: peers::Paths,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

impl Options {
    fn dictionary(&self) -> PathBuf {
        self.data.join("bench/cwl50.dict")
    }

    /// The grids of one set, in order of name.
    fn grids(&self, set: &str) -> Vec<PathBuf> {
        let files = std::fs::read_dir(self.data.join("bench/grids").join(set)).expect("the set of grids exists");
        let mut grids: Vec<PathBuf> = files.flatten().map(|file| file.path()).collect();
        grids.sort();
        grids
    }
}

type Section = fn(&Options);

fn main() {
    let mut options = Options::parse();
    let Ok(data) = options.data.canonicalize() else {
        eprintln!("error: there is no folder {}; docs/performance.md says what --data holds", options.data.display());
        std::process::exit(2);
    };
    options.data = data;
    // Memory comes first: a child's peak starts from that of this process.
    let sections: [(&str, Section); _] = [
        ("memory", scale::memory),
        ("fills", fills::first_fills),
        ("counts", fills::counts),
        ("release-1", release_1::compare),
        ("week", week::run),
        ("reference", fills::reference),
        ("design", design::designs),
        ("refill", refill::refills),
        ("ladders", ladders::queries),
    ];
    for (name, run) in sections {
        if options.sections.is_empty() || options.sections.iter().any(|section| section == name) {
            println!("\n## {name}\n");
            run(&options);
        }
    }
}
