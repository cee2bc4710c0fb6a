//! `wordmill ladder`.

use std::sync::Arc;

use serde_json::json;

use super::Console;
use super::list_args::ListArgs;
use crate::error::{Error, Result};
use crate::ladder::puzzle::{Avoid, Setter};
use crate::ladder::{Algorithm, Query};
use crate::lexicon::{DEFAULT_SCORE, Lengths, Score};
use crate::random::Random;
use crate::series::Observer;
use crate::series::recipe::Steps;
use crate::text::excerpt;

/// JSON is built in memory, so it holds at most this many ladders. Plain output is not limited.
const MAX_JSON_PATHS: u64 = 100_000;

/// Find a shortest word ladder, or make a ladder puzzle
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill ladder cold warm
  wordmill ladder black white --all
  wordmill ladder --letters 4 --steps 5 --seed 7")]
pub struct Ladder {
    /// The first word
    #[arg(requires = "to", required_unless_present_any = ["letters", "steps"])]
    from: Option<String>,
    /// The last word
    to: Option<String>,
    /// The search to use
    #[arg(long, value_name = "A", value_enum, default_value_t)]
    algorithm: Algorithm,
    /// Print every shortest ladder
    #[arg(long, requires = "from")]
    all: bool,
    /// Make a puzzle from words of this length
    #[arg(long, value_name = "L", conflicts_with = "from", requires = "steps", value_parser = clap::value_parser!(u8).range(1..=64))]
    letters: Option<u8>,
    /// The puzzle's exact length, or a range such as 4..6
    #[arg(long, value_name = "N", conflicts_with = "from", requires = "letters")]
    steps: Option<Steps>,
    /// Chooses among the possible puzzles
    #[arg(long, value_name = "S", default_value = "wordmill", allow_negative_numbers = true)]
    seed: String,
    /// Print only words that score at least this [default: 50 in a puzzle; any score between two words]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    min_score: Option<Score>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: ListArgs,
}

impl Ladder {
    pub fn run(self, console: &Console) -> Result<()> {
        match (&self.from, &self.to, self.letters, &self.steps) {
            (Some(from), Some(to), ..) => self.between([from, to], console),
            (.., Some(letters), Some(steps)) => self.puzzle(letters.into(), steps, console),
            _ => Err(Error::input("give two words, or --letters and --steps")),
        }
    }

    fn between(&self, ends: [&String; 2], console: &Console) -> Result<()> {
        let [from, to] = ends.map(|end| {
            self.lists.folding().spell(end).map_err(|reason| Error::input(format!("{} {reason}", excerpt(end))))
        });
        let (from, to, min_score) = (from?, to?, self.min_score.unwrap_or(Score::MIN));
        let (mut lexicon, _) = self.lists.load("ladder", Lengths::only([from.length()]), min_score, console)?;
        if self.min_score.is_some() {
            lexicon.retain(|lexicon, word| {
                lexicon.score(word) >= min_score || [&from.letters, &to.letters].contains(&&lexicon.text(word))
            });
        }
        let query = Query::run(&lexicon, &from.letters, &to.letters, self.algorithm)?;
        if self.json {
            if query.count().is_none() {
                console.warn("there are more than 2^64 shortest ladders, so `shortest_ladders` is null");
            }
            let path = query.commonest().unwrap_or_default();
            let mut value = json!({"steps": query.steps, "path": path, "shortest_ladders": query.count(), "visited": query.visited});
            if self.all && query.count().is_none_or(|count| count > MAX_JSON_PATHS) {
                return Err(Error::input(
                    "there are more than 100,000 shortest ladders, which is the limit for --json",
                )
                .help("list them without --json"));
            } else if self.all {
                value["paths"] = query.all().collect();
            }
            console.json(&value);
        } else if self.all {
            query.all().take_while(|_| console.is_open()).for_each(|path| console.line(path.join(" ")));
        } else if let Some(path) = query.commonest() {
            console.line(path.join(" "));
        }
        query.steps.map(drop).ok_or_else(|| query.no_ladder())
    }

    fn puzzle(&self, letters: usize, steps: &Steps, console: &Console) -> Result<()> {
        let min_score = self.min_score.unwrap_or(DEFAULT_SCORE);
        let lexicon =
            Arc::new(self.lists.load("ladder", Lengths::only(Setter::lengths_needed(letters)), min_score, console)?.0);
        let made = Setter::new(lexicon.clone(), letters, min_score).make(
            steps.0.clone(),
            &Avoid::default(),
            &mut Random::keyed(&[&self.seed]),
        );
        match made.map(crate::pack::Ladder::from) {
            Ok(ladder) if self.json => {
                let visited = Query::run(&lexicon, &ladder.start, &ladder.end, self.algorithm)?.visited;
                console.json(&json!({
                    "steps": ladder.steps, "path": ladder.solution, "shortest_ladders": ladder.shortest_ladders, "visited": visited,
                    "start": ladder.start, "end": ladder.end, "difficulty": ladder.difficulty,
                }));
            }
            Ok(ladder) => console.line(ladder.solution.join(" ")),
            Err(error) => {
                if self.json {
                    console.json(&json!({"steps": null, "path": [], "shortest_ladders": 0, "visited": 0}));
                }
                return Err(error);
            }
        }
        Ok(())
    }
}
