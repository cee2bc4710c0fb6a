//! A trie over one shelf, for patterns and for the neighbours of a word.
//!
//! Nodes are stored level by level. A node's children are adjacent in the next level, in letter
//! order, so a mask and an offset locate them, and a leaf's number is its word's index.

use super::{Mask, Shelf, letters_in};

#[derive(Clone, Copy)]
struct Node {
    letters: Mask,
    first_child: u32,
}

impl Node {
    fn child(self, letter: usize) -> usize {
        self.first_child as usize + (self.letters & ((1 << letter) - 1)).count_ones() as usize
    }
}

pub struct Trie {
    /// One level per letter of the words; none for an empty shelf.
    levels: Vec<Vec<Node>>,
}

impl Trie {
    pub fn new(shelf: &Shelf) -> Self {
        let length = if shelf.count() == 0 { 0 } else { shelf.length() };
        let mut levels: Vec<Vec<Node>> = vec![Vec::new(); length];
        for index in 0..shelf.count() {
            let word = shelf.word(index);
            let shared = index
                .checked_sub(1)
                .map(|before| shelf.word(before).iter().zip(word).take_while(|(a, b)| a == b).count());
            for depth in shared.unwrap_or(0)..length {
                if shared != Some(depth) {
                    let first_child = levels.get(depth + 1).map_or(index, Vec::len) as u32;
                    levels[depth].push(Node { letters: 0, first_child });
                }
                if let Some(node) = levels[depth].last_mut() {
                    node.letters |= 1 << word[depth];
                }
            }
        }
        Self { levels }
    }

    /// The words whose every letter is in its position's mask, in alphabetical order.
    pub fn matching(&self, pattern: &[Mask]) -> Vec<usize> {
        let mut reached = if self.levels.is_empty() { Vec::new() } else { vec![0] };
        for (level, mask) in self.levels.iter().zip(pattern) {
            let children = |node: Node| letters_in(node.letters & mask).map(move |letter| node.child(letter));
            reached = reached.into_iter().flat_map(|node| children(level[node])).collect();
        }
        reached
    }

    /// Visits the words that differ from the listed `word` in exactly one letter.
    pub fn neighbours(&self, word: &[u8], mut visit: impl FnMut(usize)) {
        let mut at = 0;
        for (depth, level) in self.levels.iter().enumerate() {
            let (node, own) = (level[at], usize::from(word[depth]));
            for letter in letters_in(node.letters & !(1 << own)) {
                if let Some(index) = self.follow(depth + 1, node.child(letter), word) {
                    visit(index);
                }
            }
            at = node.child(own);
        }
    }

    /// Walks the rest of `word` from a node at `depth`.
    fn follow(&self, depth: usize, start: usize, word: &[u8]) -> Option<usize> {
        self.levels[depth..].iter().zip(&word[depth..]).try_fold(start, |at, (level, &letter)| {
            (level[at].letters >> letter & 1 == 1).then(|| level[at].child(usize::from(letter)))
        })
    }
}
