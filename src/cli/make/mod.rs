//! `wordmill make`.

mod output;
mod rules;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use self::output::OutputArgs;
use self::rules::RuleArgs;
use super::Console;
use super::show::draw_puzzle;
use crate::crossword::design::Style;
use crate::error::{Error, ErrorKind, Result};
use crate::inputs::load_featured;
use crate::series::commission::{Commission, Delivery};
use crate::series::recipe::WordCount;

/// Design, fill and clue one crossword round your words
#[derive(clap::Args)]
#[command(after_help = "FILE has one word a line, with its clue after a tab if you have one.

Examples:
  wordmill make words.txt --title \"Week 3\" --to quiz.pdf
  wordmill make --theme \"HOME RUN KING\" --theme \"PITCH A TENT\" --to theme.puz
  wordmill make --words 68..72 --seed 7")]
pub struct Make {
    /// A word list or clue file whose words are worked in, or `-` for standard input
    file: Option<PathBuf>,
    /// The kind of grid [default: american; freeform with a FILE]
    #[arg(long, value_name = "american|lattice|freeform")]
    style: Option<Style>,
    /// Squares along each side [default: 15; for freeform, what the words need]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// How many entries the grid has [default: what suits the size]
    #[arg(long, value_name = "N|A..B")]
    words: Option<WordCount>,
    /// The most black squares [default: what suits the size]
    #[arg(long, value_name = "N")]
    max_blocks: Option<usize>,
    /// An entry that must be in the grid; repeat it for each
    #[arg(long, value_name = "ENTRY")]
    theme: Vec<String>,
    /// The fewest words of FILE that will do [default: 1]
    #[arg(long, value_name = "N", requires = "file")]
    at_least: Option<usize>,
    /// Chooses among the possible puzzles
    #[arg(long, value_name = "S", default_value = "wordmill", allow_negative_numbers = true)]
    seed: String,
    /// The puzzle's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The puzzle's author
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Make {
    pub fn run(self, console: &Console) -> Result<()> {
        let inputs: Vec<&Path> = self.file.as_deref().into_iter().chain(self.rules.files()).collect();
        let output = self.output.check(&inputs)?;
        let commission = self.commission(console)?;
        let task = format!("designing and filling a grid in the {} style", commission.design.style);
        let delivered =
            console.warning_of(|warnings| console.while_busy(task, || commission.deliver(&self.seed, warnings)));
        let delivery = delivered.inspect_err(|error| self.report_failure(error, console))?;
        let written = output.map(|output| output.write(&delivery, console)).transpose()?;
        match written {
            _ if self.json => console.json(&to_json(&delivery)),
            Some(line) => console.line(line),
            None => delivery.pack.puzzles.iter().for_each(|puzzle| draw_puzzle(puzzle, console)),
        }
        Ok(())
    }

    fn commission(&self, console: &Console) -> Result<Commission> {
        let folding = self.rules.lists.folding();
        let load = |path| console.warning_of(|warnings| load_featured(path, &folding, warnings));
        let list = self.file.as_deref().map(load).transpose()?;
        let mut commission = Commission::new(self.rules.lists.revision.get()?, list, self.style, self.size)?;
        commission.design.words = self.words.clone().map(|words| words.0);
        commission.design.max_blocks = self.max_blocks;
        commission.at_least = self.at_least.unwrap_or(commission.at_least);
        let unless_blank = |text: &Option<String>| text.clone().filter(|text| !text.trim().is_empty());
        commission.settings().credits.title = unless_blank(&self.title);
        commission.settings().credits.author = unless_blank(&self.author);
        self.rules.apply_to(&mut commission);
        commission.set_theme(&self.theme)?;
        Ok(commission)
    }

    /// With `--json`, a search that fails still prints its status.
    fn report_failure(&self, error: &Error, console: &Console) {
        let status = match error.kind() {
            ErrorKind::Impossible => "unfillable",
            ErrorKind::GaveUp => "gave-up",
            ErrorKind::Input => return,
        };
        if self.json {
            let none = json!([]);
            console.json(
                &json!({"status": status, "grid": null, "across": none, "down": none, "featured": none, "left_out": none}),
            );
        }
    }
}

fn to_json(Delivery { crossword, featured, left_out, .. }: &Delivery) -> Value {
    json!({
        "status": "filled",
        "difficulty": crossword.difficulty,
        "grid": crossword.grid,
        "across": crossword.across,
        "down": crossword.down,
        "theme": crossword.theme_entries(),
        "featured": featured,
        "left_out": left_out,
    })
}
