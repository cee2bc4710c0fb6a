//! `wordmill grids`.

use super::Console;
use super::revision_arg::RevisionArg;
use crate::crossword::maker::Maker;
use crate::crossword::{Grid, american};
use crate::error::{Error, Result};
use crate::inputs::{Source, TemplateOptions, load_grid, load_templates};
use crate::lexicon::Folding;
use crate::random::Random;
use crate::text::counted;

/// List, make and check grid templates
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill grids list
  wordmill grids new --size 15 --words 76 --seed 7 > grid.txt
  wordmill grids check grid.txt")]
pub struct Grids {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    revision: RevisionArg,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the built-in templates
    List,
    /// Print a new American-style template
    New {
        /// Rows and columns
        #[arg(long, value_name = "N")]
        size: usize,
        /// The exact number of slots, which is even [default: about the usual number for the size]
        #[arg(long, value_name = "N")]
        words: Option<usize>,
        /// Chooses among the possible templates
        #[arg(long, value_name = "S", default_value = "wordmill", allow_negative_numbers = true)]
        seed: String,
    },
    /// Check a grid against the American rules; exit 1 if it breaks one
    Check {
        /// A grid file, `-` for standard input, or a built-in template
        grid: Source,
    },
}

impl Grids {
    pub fn run(self, console: &Console) -> Result<()> {
        let options = TemplateOptions { folding: &Folding::default(), keep_fill: false };
        let revision = self.revision.get()?;
        match self.action {
            Action::List => {
                for template in load_templates(&[Source::builtin("")], revision, options, &mut Vec::new())? {
                    console.line(format!("{:16} {}", template.name, summary(&template.grid)));
                }
            }
            Action::New { size, words, seed } => {
                console.line(Maker::new(size, words)?.make(&mut Random::keyed(&[&seed]))?.rows().join("\n"))
            }
            Action::Check { grid: source } => {
                let grid = console.warning_of(|warnings| load_grid(&source, revision, options, warnings))?;
                let faults = american::faults(&grid);
                console.line(summary(&grid));
                faults.iter().for_each(|fault| console.line(fault));
                if !faults.is_empty() {
                    return Err(Error::impossible(format!(
                        "{source} breaks {} of American grids",
                        counted(faults.len(), "rule")
                    )));
                }
            }
        }
        Ok(())
    }
}

fn summary(grid: &Grid) -> String {
    format!(
        "{}x{}, {}, {}",
        grid.width(),
        grid.height(),
        counted(grid.slots().len(), "word"),
        counted(grid.block_count(), "block")
    )
}
