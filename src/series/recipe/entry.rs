//! One entry of a recipe's `puzzles`, as written.
//!
//! A key is declared once, in `entry_keys!`. Layering, the checks on kind and revision, and the advice
//! in messages all follow from that line, and `Entry::resolve` does not compile until it uses the key.

use serde::Deserialize;

use super::values::{Kind, MAX_DAYS, RelatedWords, Seeds, Steps, ThemeEntry, Weekday, Whole, WordCount};
use crate::crossword::design::{Design, Style};
use crate::difficulty::Difficulty;
use crate::generator::{Fresh, Revision};
use crate::inputs::Source;
use crate::lexicon::{MAX_LENGTH, Score};
use crate::pack::check_file_word;
use crate::yaml::{Flag, OneOrMany};
use crate::yearly::Occasion;

/// The side of a designed grid, unless the recipe says otherwise.
const USUAL_SIZE: usize = 15;
/// The first revision that has yearly dates, and entries for some seeds.
const YEARLY_SINCE: u32 = 2;

struct Key {
    name: &'static str,
    /// The only kind of puzzle that has it.
    kind: Option<Kind>,
    /// The first revision that has it.
    since: u32,
}

/// Declares [`Entry`]. Each line is a key that later entries may replace: its type, its kind, and its first revision.
macro_rules! entry_keys {
    (@kind Any) => { None };
    (@kind $kind:ident) => { Some(Kind::$kind) };
    ($($key:ident: $type:ty, $kind:ident, $since:literal;)*) => {
        #[derive(Clone, Deserialize)]
        #[serde(deny_unknown_fields, expecting = "a puzzle with `id` and `kind`")]
        pub struct Entry {
            pub id: String,
            pub kind: Kind,
            pub weekdays: Option<OneOrMany<Weekday>>,
            pub dates: Option<OneOrMany<Occasion>>,
            pub seeds: Option<OneOrMany<Seeds>>,
            $(pub $key: Option<$type>,)*
        }

        impl Entry {
            pub const KEYS: &[&str] = &["id", "kind", "weekdays", "dates", $(stringify!($key)),*];

            fn given_keys(&self) -> impl Iterator<Item = Key> {
                let keys = [$(self.$key.is_some().then_some(
                    Key { name: stringify!($key), kind: entry_keys!(@kind $kind), since: $since }
                )),*];
                keys.into_iter().flatten()
            }

            fn take_keys_of(&mut self, later: &Self) {
                $(if later.$key.is_some() {
                    self.$key.clone_from(&later.$key);
                })*
            }
        }
    };
}

entry_keys! {
    title: String, Any, 1;
    author: String, Any, 1;
    copyright: String, Any, 1;
    note: String, Any, 1;
    dictionaries: OneOrMany<Source>, Any, 1;
    min_score: Whole<Score>, Any, 1;
    keep_letters: OneOrMany<String>, Any, 1;
    fresh: Fresh, Any, 1;
    difficulty: Difficulty, Any, 2;
    grids: OneOrMany<Source>, Crossword, 1;
    clues: OneOrMany<Source>, Crossword, 1;
    max_glue: Whole<usize>, Crossword, 1;
    related_words: RelatedWords, Crossword, 1;
    require_clues: Flag, Crossword, 1;
    effort: Whole<u32>, Crossword, 1;
    budget: Whole<u64>, Crossword, 1;
    keep_fill: Flag, Crossword, 1;
    theme: OneOrMany<ThemeEntry>, Crossword, 1;
    enumerations: Flag, Crossword, 1;
    design: DesignKeys, Crossword, 2;
    themes: OneOrMany<Source>, Crossword, 2;
    feature: FeatureKeys, Crossword, 2;
    pool: String, Crossword, 2;
    fresh_clues: Whole<u32>, Crossword, 2;
    letters: Whole<usize>, Ladder, 1;
    steps: Steps, Ladder, 1;
    pairs: OneOrMany<Source>, Ladder, 2;
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a design such as {size: 15, words: 74..78}")]
pub struct DesignKeys {
    size: Option<Whole<usize>>,
    style: Option<Style>,
    words: Option<WordCount>,
    max_blocks: Option<Whole<usize>>,
}

/// Without `from`, nothing is featured.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a list to feature, such as {from: local.tsv, at_least: 1}")]
pub struct FeatureKeys {
    pub from: Option<String>,
    pub at_least: Option<Whole<usize>>,
    pub fresh: Option<Whole<u32>>,
}

impl DesignKeys {
    pub fn resolve(&self) -> Design {
        let Self { size, style, words, max_blocks } = self;
        Design {
            size: size.map_or(USUAL_SIZE, |size| size.0),
            style: style.unwrap_or_default(),
            words: words.clone().map(|words| words.0),
            max_blocks: max_blocks.map(|blocks| blocks.0),
        }
    }
}

/// A key that is wrong, why, and what to try.
pub struct Fault {
    pub key: &'static str,
    pub message: String,
    pub help: Option<String>,
}

impl Fault {
    pub fn new(key: &'static str, message: impl Into<String>) -> Self {
        Self { key, message: message.into(), help: None }
    }

    pub fn too_new(key: &'static str, what: &str, since: u32) -> Self {
        let help = Some(format!("set `generator: {since}` at the top of the recipe"));
        Self { key, message: format!("{what} needs generator revision {since}"), help }
    }
}

impl Entry {
    pub fn applies_always(&self) -> bool {
        self.weekdays.is_none() && self.dates.is_none() && self.seeds.is_none()
    }

    pub fn applies_on(&self, weekday: Weekday) -> bool {
        self.applies_always() || self.weekdays.as_ref().is_some_and(|days| days.0.contains(&weekday))
    }

    pub fn occasions(&self) -> &[Occasion] {
        self.dates.as_ref().map_or(&[], |dates| &dates.0)
    }

    /// Replaces whole keys with those that `later` gives. An entry of another kind replaces all.
    pub fn overlay(&mut self, later: &Self) {
        if later.kind != self.kind {
            return self.clone_from(later);
        }
        // `grids` and `design` stand in place of each other.
        if later.grids.is_some() || later.design.is_some() {
            self.grids = None;
            self.design = None;
        }
        self.take_keys_of(later);
    }

    /// The first key that is wrong.
    pub fn fault(&self, revision: &Revision) -> Option<Fault> {
        let bad_id = check_file_word("id", &self.id).err().map(|message| Fault::new("id", message));
        bad_id.or_else(|| self.misplaced_key(revision)).or_else(|| self.bad_value())
    }

    fn misplaced_key(&self, revision: &Revision) -> Option<Fault> {
        for Key { name, kind, since } in self.given_keys() {
            if let Some(owner) = kind.filter(|&kind| kind != self.kind) {
                return Some(Fault::new(name, format!("`{name}` is a key of a {owner}, and `{}` is not one", self.id)));
            } else if since > revision.number {
                return Some(Fault::too_new(name, &format!("`{name}`"), since));
            }
        }
        let has_yearly = self.occasions().iter().any(|date| matches!(date, Occasion::Yearly(_)));
        if revision.number >= YEARLY_SINCE {
            None
        } else if has_yearly {
            Some(Fault::too_new("dates", "a date without a year", YEARLY_SINCE))
        } else {
            self.seeds.is_some().then(|| Fault::too_new("seeds", "`seeds` in a puzzle", YEARLY_SINCE))
        }
    }

    fn bad_value(&self) -> Option<Fault> {
        let keeps_nothing = |letters: &String| letters.is_ascii() && !letters.is_empty();
        let is_too_long = |days: Option<Whole<u32>>| days.is_some_and(|days| days.0 > MAX_DAYS);
        let feature = self.feature.as_ref();
        let (key, message) = if self.letters.is_some_and(|letters| !(1..=MAX_LENGTH).contains(&letters.0)) {
            ("letters", "`letters` must be 1 to 64")
        } else if self.kind == Kind::Ladder && self.fresh.as_ref().is_some_and(|fresh| !fresh.is_plain()) {
            ("fresh", "a ladder's `fresh` is a number of days, such as 90")
        } else if self.dictionaries.as_ref().is_some_and(|lists| lists.0.is_empty()) {
            ("dictionaries", "`dictionaries` names no word list")
        } else if self.keep_letters.as_ref().is_some_and(|letters| keeps_nothing(&letters.0.concat())) {
            ("keep_letters", "`keep_letters` names the accented letters to keep, such as Ñ")
        } else if self.grids.is_some() && self.design.is_some() {
            ("design", "`design` stands in place of `grids`; remove one or the other")
        } else if is_too_long(self.fresh_clues) {
            ("fresh_clues", "`fresh_clues` must be 0 to 36600 days")
        } else if is_too_long(feature.and_then(|feature| feature.fresh)) {
            ("feature", "its `fresh` must be 0 to 36600 days")
        } else if feature.is_some_and(|keys| keys.from.is_none() && (keys.at_least.is_some() || keys.fresh.is_some())) {
            ("feature", "`feature` needs `from`, which names a word list or a clue file")
        } else {
            let error = self.design.as_ref()?.resolve().check().err()?;
            return Some(Fault::new("design", error.to_string()));
        };
        Some(Fault::new(key, message))
    }
}
