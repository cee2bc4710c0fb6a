//! Sets a crossword: its grid at the top right, and its clues or answers in columns round it.
//!
//! Every plan of columns, squares and type that suits the measure is ranked, and the best of those
//! that need the fewest pages is drawn.

use std::collections::BTreeMap;

use super::columns::{Columns, Extent, GUTTER, Leaf};
use super::drawing::Block;
use super::grid::Diagram;
use super::lists::{Column, Lists};
use super::press::{Press, Room, Side};
use crate::crossword::Grid;
use crate::pack::Crossword;

const MOST_COLUMNS: usize = 12;
/// The narrowest column, in type sizes.
const NARROWEST_CLUES: f64 = 10.5;
const NARROWEST_ANSWERS: f64 = 9.5;
/// Type is no larger than this share of the measure, so that on small paper a mini's clues fit beside it.
const LARGEST_TYPE_SHARE: f64 = 1.0 / 34.0;
/// A point of type is worth this many of a square's side.
const TYPE_WORTH: f64 = 3.0;

/// What suits one use of a grid. Squares are given by their side.
pub struct Taste {
    /// The largest first.
    type_sizes: &'static [f64],
    /// Squares shrink no further than this to save a page.
    least_square: f64,
    /// Larger squares than this are no better.
    ample_square: f64,
    largest_square: f64,
    /// Between plans of equal merit, whether to take narrow columns, which waste less room.
    is_tight: bool,
}

pub const PAGE: Taste = Taste {
    type_sizes: &[12.0, 11.0, 10.0, 9.5, 9.0, 8.5, 8.0],
    least_square: 16.0,
    ample_square: 32.0,
    largest_square: 40.0,
    is_tight: false,
};
pub const BOX: Taste = Taste { type_sizes: &[8.5], ample_square: 19.0, largest_square: 28.0, is_tight: true, ..PAGE };
/// A solution that shares its page with others, and one that has a page to itself.
pub const ANSWERS: Taste =
    Taste { type_sizes: &[7.5], least_square: 11.0, ample_square: 15.0, largest_square: 17.0, is_tight: true };
pub const ANSWER_KEY: Taste = Taste { type_sizes: &[10.0], ample_square: 26.0, largest_square: 30.0, ..ANSWERS };

/// A way to set the page.
#[derive(Clone, Copy)]
struct Plan {
    columns: Columns,
    /// The columns that the grid may take.
    span: usize,
    square: f64,
    type_size: f64,
}

pub struct Setting<'a> {
    pub press: &'a Press<'a>,
    pub crossword: &'a Crossword,
    pub grid: &'a Grid,
    pub side: Side,
    pub taste: &'a Taste,
    pub room: Room,
}

impl Setting<'_> {
    /// One block for each page, with `foot` at the bottom right of the last.
    pub fn set(&self, foot: Block) -> Vec<Block> {
        // Plans with the same columns and type share their rows.
        let mut lists: BTreeMap<(usize, u64), Lists> = BTreeMap::new();
        let key = |plan: &Plan| (plan.columns.count, plan.type_size.to_bits());
        let mut best: Option<(Plan, Vec<Leaf>)> = None;
        for plan in self.plans() {
            let lists = lists.entry(key(&plan)).or_insert_with(|| self.lists(&plan));
            let leaves = self.paginate(&plan, lists, Extent::of(&foot));
            let is_one_page = leaves.len() == 1;
            if best.as_ref().is_none_or(|(_, fewest)| leaves.len() < fewest.len()) {
                best = Some((plan, leaves));
            }
            if is_one_page {
                break;
            }
        }
        let Some((plan, leaves)) = best else { return Vec::new() };
        let rows = lists.remove(&key(&plan)).map_or(Vec::new(), |lists| lists.rows);
        let diagram =
            Diagram { fonts: self.press.fonts, crossword: self.crossword, grid: self.grid, square: plan.square };
        plan.columns.draw(leaves, diagram.draw(self.side), rows, foot)
    }

    /// The best first. There is always one, with a single column.
    fn plans(&self) -> Vec<Plan> {
        let narrowest = if self.side == Side::Puzzle { NARROWEST_CLUES } else { NARROWEST_ANSWERS };
        let mut plans = Vec::new();
        for type_size in self.type_sizes() {
            let most = (self.press.measure + GUTTER) / (narrowest * type_size + GUTTER);
            for count in 1..=(most as usize).clamp(1, MOST_COLUMNS) {
                let columns = Columns { count, measure: self.press.measure };
                plans.extend((1..=count).map(|span| Plan {
                    columns,
                    span,
                    square: self.square(columns, span),
                    type_size,
                }));
            }
        }
        let largest = plans.iter().map(|plan| plan.square).fold(0.0, f64::max);
        let least = (self.taste.least_square * self.magnification()).min(largest);
        plans.retain(|plan| plan.square >= least);
        plans.sort_by(|a, b| self.rank(b).partial_cmp(&self.rank(a)).unwrap_or(std::cmp::Ordering::Equal));
        plans
    }

    fn type_sizes(&self) -> Vec<f64> {
        let size = if self.side == Side::Puzzle { Press::text_size } else { Press::small_size };
        let usual = self.taste.type_sizes;
        let largest = (self.press.measure * LARGEST_TYPE_SHARE).max(usual[usual.len() - 1]);
        let suitable = usual.iter().filter(|&&usual| usual <= largest);
        let mut sizes: Vec<f64> = suitable.map(|&usual| size(self.press, usual)).collect();
        sizes.dedup();
        sizes
    }

    fn magnification(&self) -> f64 {
        if self.press.is_large_print { 1.4 } else { 1.0 }
    }

    fn square(&self, columns: Columns, span: usize) -> f64 {
        let by_width = columns.span(span) / self.grid.width() as f64;
        let by_height = self.room.first / self.grid.height() as f64;
        by_width.min(by_height).min(self.taste.largest_square * self.magnification())
    }

    /// Higher is better: merit, then the room that the grid leaves beside it, then the width of the columns.
    fn rank(&self, plan: &Plan) -> [f64; 3] {
        let merit = TYPE_WORTH * plan.type_size + plan.square.min(self.taste.ample_square * self.magnification());
        let count = plan.columns.count as f64;
        let free_share = 1.0 - plan.span as f64 / count;
        // A single column across a wide page is mostly blank.
        let columns = if self.taste.is_tight { count } else { -(count - 2.0).abs() };
        [merit, free_share, columns]
    }

    fn lists(&self, plan: &Plan) -> Lists {
        let width = plan.columns.span(1);
        Column { fonts: self.press.fonts, side: self.side, width, type_size: plan.type_size }.set(self.crossword)
    }

    fn paginate(&self, plan: &Plan, lists: &Lists, foot: Extent) -> Vec<Leaf> {
        let figure =
            Extent { width: plan.square * self.grid.width() as f64, height: plan.square * self.grid.height() as f64 };
        match plan.columns.side_by_side(figure, lists.halves(), foot, self.room.first) {
            Some(leaf) => vec![leaf],
            None => plan.columns.paginate(figure, &lists.rows, foot, self.room),
        }
    }
}
