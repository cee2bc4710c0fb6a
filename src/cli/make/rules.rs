//! The flags that change `make`'s words, clues and rules from those of the built-in daily.

use std::path::Path;

use crate::cli::list_args::ListArgs;
use crate::inputs::Source;
use crate::lexicon::Score;
use crate::series::commission::Commission;
use crate::series::recipe::RelatedWords;

#[derive(clap::Args)]
#[command(next_help_heading = "Rules (the defaults are the built-in daily's)")]
pub struct RuleArgs {
    /// Fill only with words that score at least this
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    min_score: Option<Score>,
    /// Entries allowed from 10 points below --min-score
    #[arg(long, value_name = "N")]
    max_glue: Option<usize>,
    /// How hard to try to raise the score
    #[arg(long, value_name = "N")]
    effort: Option<u32>,
    /// Dead ends before giving up
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
    /// Whether entries may share a root or six letters in a row
    #[arg(long, value_name = "avoid|allow")]
    related_words: Option<RelatedWords>,
    /// Fill only with words that have a clue; off by default with --dict FILE
    #[arg(long, value_name = "true|false", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    require_clues: Option<bool>,
    #[command(flatten)]
    pub lists: ListArgs,
    /// A clue file, whose clues win over the built-in ones. A later one wins over an earlier one
    #[arg(long, value_name = "FILE", help_heading = "Words")]
    clues: Vec<Source>,
    /// Let your own words and clues through the built-in block list
    #[arg(long, help_heading = "Words")]
    no_builtin_block: bool,
}

impl RuleArgs {
    /// The files that these flags name.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let sources = self.lists.dict.iter().chain(&self.lists.block).chain(&self.clues);
        sources.filter_map(|source| if let Source::Path(path) = source { Some(path.as_path()) } else { None })
    }

    pub fn apply_to(&self, commission: &mut Commission) {
        let settings = commission.settings();
        settings.folding = self.lists.folding();
        settings.min_score = self.min_score.unwrap_or(settings.min_score);

        let rules = &mut commission.rules;
        rules.max_glue = self.max_glue.unwrap_or(rules.max_glue);
        rules.effort = self.effort.unwrap_or(rules.effort);
        rules.budget = self.budget.or(rules.budget);
        rules.avoid_related = self.related_words.map_or(rules.avoid_related, |choice| choice == RelatedWords::Avoid);
        // Most words of someone's own list have no built-in clue.
        let has_own_list = !self.lists.dict.iter().all(Source::is_builtin);
        rules.require_clues = self.require_clues.unwrap_or(rules.require_clues && !has_own_list);

        let sources = commission.sources();
        sources.clues.extend(self.clues.iter().filter(|source| **source != Source::builtin("")).cloned());
        if !self.lists.dict.is_empty() {
            sources.dictionaries.clone_from(&self.lists.dict);
        }
        *commission.blocklists() = if self.no_builtin_block { self.lists.block.clone() } else { self.lists.blocks() };
    }
}
