//! What every search answers.

use super::graph::{Neighbours, Node};

#[derive(Clone, Debug, Default)]
pub struct Found {
    /// A shortest ladder, with both its ends.
    pub path: Option<Vec<Node>>,
    /// The words that the search expanded.
    pub visited: usize,
}

impl Found {
    /// The distance between the two words, if a ladder joins them.
    pub fn steps(&self) -> Option<usize> {
        self.path.as_ref().map(|path| path.len() - 1)
    }

    /// Whether the path, if there is one, leads from `from` to `to` by one letter at a time.
    pub(super) fn is_sound(&self, graph: &impl Neighbours, from: Node, to: Node) -> bool {
        let Some(path) = &self.path else { return true };
        let has_the_ends = path.first() == Some(&from) && path.last() == Some(&to);
        has_the_ends && path.windows(2).all(|step| graph.hamming(step[0], step[1]) == 1)
    }
}
