//! The other fillers, which the user builds and names by path.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{Run, measure};

#[derive(clap::Args)]
pub struct Paths {
    /// `xfill_cli` of ls1881/xfill
    #[arg(long)]
    xfill: Option<PathBuf>,
    /// The fill engine of ekorbia/xword-pipeline
    #[arg(long)]
    xword_pipeline: Option<PathBuf>,
    /// `orca` of rainjacket/orca-solver
    #[arg(long)]
    orca: Option<PathBuf>,
    /// `ingrid_core`
    #[arg(long)]
    ingrid: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Peer {
    Xfill,
    XwordPipeline,
    Orca,
    OrcaCounting,
    Ingrid,
}

impl Paths {
    /// Runs a peer on one thread; `None` if its path was not given.
    pub fn run(&self, peer: Peer, grid: &Path, dictionary: &Path, limit_seconds: u64) -> Option<Run> {
        let orca = "fill SIZED DICT -j 1 --disallow-shared-substring 0 --progress-interval 0 -n";
        let (program, arguments) = match peer {
            Peer::Xfill => (&self.xfill, "GRID DICT 0 1".to_owned()),
            Peer::XwordPipeline => {
                (&self.xword_pipeline, "GRID --wordlist DICT --min-score 0 --tiers 0 --first --time 600".to_owned())
            }
            Peer::Orca => (&self.orca, format!("{orca} 1")),
            Peer::OrcaCounting => (&self.orca, format!("{orca} 0")),
            Peer::Ingrid => (&self.ingrid, "--wordlist DICT --min-score 0 GRID".to_owned()),
        };
        let mut command = Command::new(program.as_ref()?.canonicalize().expect("the peer exists"));
        let (text, sized) =
            (std::fs::read_to_string(grid).expect("a grid"), tempfile::NamedTempFile::new().expect("a scratch file"));
        let size = (text.lines().count(), text.lines().next().map_or(0, str::len));
        std::fs::write(&sized, format!("{} {}\n{text}", size.0, size.1)).expect("a scratch file");
        command.args(arguments.split(' ').map(|argument| match argument {
            "GRID" => grid,
            "SIZED" => sized.path(),
            "DICT" => dictionary,
            other => Path::new(other),
        }));
        Some(measure(&mut command, limit_seconds))
    }
}
