//! What a fill must obey besides the word list, and how it is sought.

use crate::lexicon::{Spelling, Word};

/// No entry ever occurs twice, whatever these say.
#[derive(Clone, Default)]
pub struct Rules {
    /// Entries allowed from the vocabulary's glue.
    pub max_glue: usize,
    /// No two entries may share a root or a run of six letters.
    pub avoid_related: bool,
    pub excluded: Vec<Word>,
    /// Whole grids, as rows, that must not come out.
    pub avoided_fills: Vec<Vec<String>>,
    /// Prefilled entries as their author spaced them, for finding their roots.
    pub theme: Vec<Spelling>,
    pub method: Method,
}

/// How a fill is sought. Both find one if there is any, and which one a seed gives depends on this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// By searches that look two slots ahead.
    #[default]
    Lookahead,
    /// By dives that follow belief propagation.
    Beliefs,
}
