//! From the entries that apply to a puzzle, once layered, to its settings and its files.

use std::path::{Path, PathBuf};

use super::entry::Entry;
use super::values::{Kind, RelatedWords};
use crate::generator::{Credits, CrosswordSettings, Feature, KindSettings, LadderSettings, Revision, Settings};
use crate::inputs::Source;
use crate::lexicon::{DEFAULT_SCORE, Folding};
use crate::yaml::{Flag, OneOrMany};

/// What a whole recipe gives to each of its puzzles.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub revision: &'a Revision,
    /// Where its paths start.
    pub folder: &'a Path,
    pub copyright: Option<&'a String>,
}

/// The files that a puzzle is made from. Their contents have digests, and their names have none.
#[derive(Clone)]
pub struct Sources {
    pub dictionaries: Vec<Source>,
    pub grids: Vec<Source>,
    pub keep_fill: bool,
    pub clues: Vec<Source>,
    pub themes: Vec<Source>,
    pub featured: Option<PathBuf>,
    pub pairs: Vec<Source>,
}

impl Entry {
    /// Fills in the defaults. It names every key, so that none can be left without effect.
    pub fn resolve(self, Context { revision, folder, copyright: usual_copyright }: Context) -> (Settings, Sources) {
        #[rustfmt::skip]
        let Self {
            id, kind, weekdays: _, dates: _, seeds: _,
            title, author, copyright, note,
            dictionaries, min_score, keep_letters, fresh, difficulty,
            grids, clues, max_glue, related_words, require_clues, effort, budget, keep_fill, theme, enumerations,
            design, themes, feature, pool, fresh_clues,
            letters, steps, pairs,
        } = self;
        let files = |given: Option<OneOrMany<Source>>| {
            given.map(|sources| sources.0.iter().map(|source| source.under(folder)).collect::<Vec<_>>())
        };
        let builtin = |name: &str| vec![Source::builtin(name)];
        let feature = feature.filter(|feature| feature.from.is_some());
        let sources = Sources {
            dictionaries: files(dictionaries).unwrap_or_else(|| builtin(&kind.to_string())),
            grids: files(grids).unwrap_or_else(|| builtin("standard")),
            keep_fill: is_on(keep_fill),
            clues: files(clues).unwrap_or_else(|| builtin("")),
            themes: files(themes).unwrap_or_default(),
            featured: feature.as_ref().and_then(|feature| feature.from.as_ref()).map(|path| folder.join(path)),
            pairs: files(pairs).unwrap_or_default(),
        };
        let folding = Folding::keeping(&keep_letters.map(|letters| letters.0.concat()).unwrap_or_default());
        let is_drawn = sources.pairs.is_empty();
        let kind = match kind {
            Kind::Crossword => KindSettings::Crossword(CrosswordSettings {
                max_glue: max_glue.map_or(0, |entries| entries.0),
                avoid_related: related_words != Some(RelatedWords::Allow),
                require_clues: is_on(require_clues),
                effort: effort.map_or(revision.default_effort, |effort| effort.0),
                budget: budget.map(|budget| budget.0),
                theme: theme
                    .iter()
                    .flat_map(|theme| &theme.0)
                    .filter_map(|entry| folding.spell(&entry.0).ok())
                    .collect(),
                has_revealer: false,
                design: design.map(|design| design.resolve()),
                feature: feature.map(|feature| Feature {
                    at_least: feature.at_least.map_or(1, |words| words.0),
                    fresh: feature.fresh.map_or(0, |days| days.0),
                }),
                pool: unless_empty(pool),
                fresh_clues: fresh_clues.map_or(0, |days| days.0),
                enumerations: is_on(enumerations),
            }),
            Kind::Ladder => KindSettings::Ladder(LadderSettings {
                letters: letters.map(|letters| letters.0).or(is_drawn.then_some(LadderSettings::USUAL_LETTERS)),
                steps: steps.map(|steps| steps.0).or(is_drawn.then_some(LadderSettings::USUAL_STEPS)),
            }),
        };
        let credits = Credits {
            title: unless_empty(title),
            author: unless_empty(author),
            copyright: unless_empty(copyright.or_else(|| usual_copyright.cloned())),
            note: unless_empty(note),
        };
        let min_score = min_score.map_or(DEFAULT_SCORE, |score| score.0);
        (Settings { id, credits, min_score, folding, difficulty, fresh: fresh.unwrap_or_default(), kind }, sources)
    }
}

fn is_on(flag: Option<Flag>) -> bool {
    flag.is_some_and(|flag| flag.0)
}

/// A later entry switches a text off with `""`.
fn unless_empty(text: Option<String>) -> Option<String> {
    text.filter(|text| !text.trim().is_empty())
}
