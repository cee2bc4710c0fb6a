//! `wordmill fill`.

use std::sync::Arc;

use serde_json::json;

use super::Console;
use super::list_args::ListArgs;
use crate::crossword::Grid;
use crate::crossword::fill::{Budget, Filler, GLUE_RANGE, Rules, Vocabulary, check_prefilled, mean_score};
use crate::error::{Error, ErrorKind, Result};
use crate::inputs::{Source, TemplateOptions, load_grid};
use crate::lexicon::{DEFAULT_SCORE, Lengths, Score};
use crate::random::Random;
use crate::series::recipe::RelatedWords;

/// Fill one grid, count its fills, or list several
#[derive(clap::Args)]
#[command(
    after_help = "A grid has one row a line: `#` block, `.` empty, a letter is prefilled, `[AEIOU]` limits a cell.

Examples:
  wordmill fill builtin:standard/01 --seed 7
  wordmill fill grid.txt --dict words.txt --min-score 60
  wordmill fill corner.txt --count"
)]
pub struct Fill {
    /// A grid file (text, .puz, .ipuz or .xd), `-` for standard input, or a built-in template
    grid: Source,
    /// Use only words that score at least this
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SCORE, allow_negative_numbers = true)]
    min_score: Score,
    /// Entries allowed from 10 points below --min-score
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_glue: usize,
    /// Chooses among the possible fills
    #[arg(long, value_name = "S", default_value = "wordmill", allow_negative_numbers = true)]
    seed: String,
    /// How hard to try to raise the score; 0 stops at the first fill [default: 4]
    #[arg(long, value_name = "N")]
    effort: Option<u32>,
    /// Dead ends before giving up [default: about a minute of search; no limit with --count]
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
    /// Print the number of fills
    #[arg(long, conflicts_with = "limit")]
    count: bool,
    /// Print up to N distinct fills
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Whether entries may share a root or six letters in a row [default: avoid; allow with --dict]
    #[arg(long, value_name = "avoid|allow")]
    related_words: Option<RelatedWords>,
    /// Keep the letters of a .puz, .ipuz or .xd file, and not only its blocks
    #[arg(long)]
    keep_fill: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: ListArgs,
}

/// What was found, and the failure that ended the search, if one did.
#[derive(Default)]
struct Found {
    grids: Vec<Grid>,
    count: Option<u64>,
    failure: Option<Error>,
}

impl Fill {
    pub fn run(self, console: &Console) -> Result<()> {
        let revision = self.lists.revision.get()?;
        let effort = self.effort.unwrap_or(revision.default_effort);
        let options = TemplateOptions { folding: &self.lists.folding(), keep_fill: self.keep_fill };
        let grid = console.warning_of(|warnings| load_grid(&self.grid, revision, options, warnings))?;
        let lengths = Lengths::only(grid.slots().iter().map(|slot| slot.cells.len()));
        let lowest = self.min_score.saturating_sub(if self.max_glue > 0 { GLUE_RANGE } else { 0 });
        let (lexicon, blocks) = self.lists.load("crossword", lengths, lowest, console)?;
        let vocabulary = Vocabulary::new(Arc::new(lexicon), self.min_score).with_kinship(revision.kinship);
        let vocabulary = if self.max_glue > 0 { vocabulary.with_glue() } else { vocabulary };
        let avoid_related =
            self.related_words.map_or(self.lists.dict.is_empty(), |choice| choice == RelatedWords::Avoid);
        let rules = Rules { max_glue: self.max_glue, avoid_related, method: revision.method, ..Rules::default() };
        let usual_budget = if self.count { Budget::UNLIMITED } else { Budget::DEFAULT };
        let mut filler = Filler::new(&grid, &vocabulary, &rules, self.budget.map_or(usual_budget, Budget::of));

        let found =
            check_prefilled(&grid, &blocks).and_then(|()| self.search(&mut filler, effort)).unwrap_or_else(|error| {
                let count = (self.count && error.kind() == ErrorKind::Impossible).then_some(0);
                Found { count, failure: Some(error), ..Found::default() }
            });
        if self.json {
            console.json(&self.to_json(&found, &vocabulary, filler.decisions()));
        } else if let Some(count) = found.count {
            console.line(count.to_string());
        } else if !found.grids.is_empty() {
            console.line(found.grids.iter().map(|grid| grid.rows().join("\n")).collect::<Vec<_>>().join("\n\n"));
        }
        match found.failure {
            Some(error) if error.kind() == ErrorKind::Impossible => {
                Err(error.within(format!("{} cannot be filled", self.grid)))
            }
            Some(error) => Err(error.within(&self.grid)),
            None => Ok(()),
        }
    }

    fn search(&self, filler: &mut Filler, effort: u32) -> Result<Found> {
        let mut random = Random::keyed(&[&self.seed]);
        Ok(match self.limit {
            _ if self.count => Found { count: Some(filler.count()?), ..Found::default() },
            None => Found { grids: vec![filler.fill(effort, &mut random)?], ..Found::default() },
            Some(limit) => {
                let (grids, failure) = filler.list(limit as usize, effort, &mut random)?;
                Found { grids, failure, count: None }
            }
        })
    }

    fn to_json(&self, found: &Found, vocabulary: &Vocabulary, decisions: u64) -> serde_json::Value {
        let status = match found.failure.as_ref().map(Error::kind) {
            None => "filled",
            Some(ErrorKind::GaveUp) => "gave-up",
            Some(_) => "unfillable",
        };
        let first = found.grids.first();
        let mean =
            first.and_then(|grid| mean_score(grid, vocabulary.lexicon())).map(|mean| (mean * 100.0).round() / 100.0);
        let mut value =
            json!({"status": status, "grid": first.map(Grid::rows), "mean_score": mean, "decisions": decisions});
        if self.count {
            value["count"] = json!(found.count);
        } else if self.limit.is_some() {
            value["grids"] = found.grids.iter().map(Grid::rows).collect();
        }
        value
    }
}
