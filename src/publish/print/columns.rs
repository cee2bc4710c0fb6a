//! Flows rows through columns and onto further pages, round a figure at the top right of the first
//! page and another at the bottom right of the last.

use super::drawing::Block;
use super::press::Room;

pub const GUTTER: f64 = 12.0;
/// Rows keep beside a figure if they run no further than this share of its height, as a few under it look stranded.
const OVERHANG: f64 = 1.35;
/// Levelling stops when it is this close to the least height.
const LEVEL_ENOUGH: f64 = 0.25;

/// Equal columns that share a measure.
#[derive(Clone, Copy)]
pub struct Columns {
    pub count: usize,
    pub measure: f64,
}

/// The width and height of a figure, which are 0 where there is none.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub width: f64,
    pub height: f64,
}

/// What goes on one page.
#[derive(Default)]
pub struct Leaf {
    /// Where its rows go.
    places: Vec<(f64, f64)>,
    /// The top of the closing figure, on the last page.
    foot_top: f64,
}

impl Extent {
    pub fn of(block: &Block) -> Self {
        Self { width: block.width, height: block.height }
    }

    /// Its height with the space that keeps text away.
    fn clearance(self) -> f64 {
        if self.height > 0.0 { self.height + GUTTER } else { 0.0 }
    }
}

impl Columns {
    /// The width of `count` columns with the gutters between them.
    pub fn span(self, count: usize) -> f64 {
        self.pitch() * count as f64 - GUTTER
    }

    fn pitch(self) -> f64 {
        (self.measure + GUTTER) / self.count as f64
    }

    /// Divides rows among pages. The columns of the last page are made as level as they can be.
    /// Neither a row nor `foot` may be taller than `room.later`.
    pub fn paginate(self, mut figure: Extent, mut rows: &[Block], foot: Extent, room: Room) -> Vec<Leaf> {
        let mut leaves = Vec::new();
        let mut bottom = room.first;
        loop {
            let is_empty_page = !leaves.is_empty() && rows.is_empty();
            if self.holds(figure, rows, foot, bottom) || is_empty_page {
                leaves.push(self.levelled(figure, rows, foot, bottom));
                return leaves;
            }
            let mut places = self.places(figure, rows, Extent::default(), bottom);
            if places.is_empty() && !leaves.is_empty() {
                // Even a row that breaks the contract is printed, and the loop ends.
                places.push((0.0, 0.0));
            }
            rows = &rows[places.len()..];
            leaves.push(Leaf { places, foot_top: 0.0 });
            figure = Extent::default();
            bottom = room.later;
        }
    }

    /// One page on which two lists each have a column, if just two lie beside the figure or there are just two.
    pub fn side_by_side(self, figure: Extent, lists: [&[Block]; 2], foot: Extent, bottom: f64) -> Option<Leaf> {
        let free = self.lefts().filter(|&left| !self.reaches(figure, left)).count();
        let (top, limit) = match (free, self.count) {
            (2, _) => (0.0, figure.height * OVERHANG),
            (0, 2) if foot.height == 0.0 => (figure.clearance(), bottom),
            _ => return None,
        };
        let mut leaf = Leaf { places: Vec::new(), foot_top: figure.clearance() };
        let mut ends = Vec::new();
        for (left, list) in self.lefts().zip(lists) {
            let mut y = top;
            for row in list {
                leaf.places.push((left, y));
                y += row.height;
            }
            ends.push(y);
            if self.reaches(foot, left) {
                leaf.foot_top = leaf.foot_top.max(y + GUTTER);
            }
        }
        let is_foot_in = foot.height == 0.0 || leaf.foot_top + foot.height <= bottom;
        let is_even = 2.0 * (ends[0].min(ends[1]) - top) >= ends[0].max(ends[1]) - top;
        (is_foot_in && is_even && ends.iter().all(|&end| end <= limit.min(bottom))).then_some(leaf)
    }

    /// One block for each leaf. A figure that reaches every column is centred.
    pub fn draw(self, leaves: Vec<Leaf>, figure: Block, rows: Vec<Block>, foot: Block) -> Vec<Block> {
        let mut pages = vec![Block::new(self.measure, 0.0); leaves.len()];
        let spare = self.measure - figure.width;
        let left = if self.reaches(Extent::of(&figure), 0.0) { spare / 2.0 } else { spare };
        pages[0].put(left, 0.0, figure);
        let mut rows = rows.into_iter();
        for (page, leaf) in pages.iter_mut().zip(&leaves) {
            leaf.places.iter().zip(&mut rows).for_each(|(&(x, y), row)| page.put(x, y, row));
        }
        if let Some((page, leaf)) = pages.last_mut().zip(leaves.last()).filter(|_| foot.height > 0.0) {
            page.put(self.measure - foot.width, leaf.foot_top, foot);
        }
        pages
    }

    fn lefts(self) -> impl Iterator<Item = f64> {
        (0..self.count).map(move |column| self.pitch() * column as f64)
    }

    /// Whether a figure at the right edge reaches the column that starts at `left`, or its gutter.
    fn reaches(self, figure: Extent, left: f64) -> bool {
        figure.height > 0.0 && left + self.pitch() > self.measure - figure.width + 0.5
    }

    /// Where the first rows go, for as many as fit above `bottom`.
    fn places(self, figure: Extent, rows: &[Block], foot: Extent, bottom: f64) -> Vec<(f64, f64)> {
        let mut places = Vec::new();
        for left in self.lefts() {
            let mut y = if self.reaches(figure, left) { figure.clearance() } else { 0.0 };
            let end = if self.reaches(foot, left) { bottom - foot.clearance() } else { bottom };
            while let Some(row) = rows.get(places.len()).filter(|row| y + row.height <= end) {
                places.push((left, y));
                y += row.height;
            }
        }
        places
    }

    fn holds(self, figure: Extent, rows: &[Block], foot: Extent, bottom: f64) -> bool {
        let has_room_for_foot = foot.height == 0.0 || figure.clearance() + foot.height <= bottom;
        has_room_for_foot && self.places(figure, rows, foot, bottom).len() == rows.len()
    }

    /// The last page, whose rows all fit above `bottom`.
    fn levelled(self, figure: Extent, rows: &[Block], foot: Extent, bottom: f64) -> Leaf {
        let least = self.least_bottom(figure, rows, foot, bottom);
        let level = self.places(figure, rows, foot, least);
        if foot.height == 0.0 && level.iter().any(|&(left, _)| self.reaches(figure, left)) {
            let wall = Extent { height: bottom, ..figure };
            let beside = self.places(wall, rows, foot, bottom.min(figure.height * OVERHANG));
            if beside.len() == rows.len() {
                return Leaf { places: beside, foot_top: 0.0 };
            }
        }
        Leaf { places: level, foot_top: (least - foot.height).max(0.0) }
    }

    /// The highest bottom, not above the figure's, at which the page still holds everything.
    fn least_bottom(self, figure: Extent, rows: &[Block], foot: Extent, bottom: f64) -> f64 {
        let in_one_column = figure.clearance() + rows.iter().map(|row| row.height).sum::<f64>() + foot.clearance();
        let mut short = figure.height;
        let mut enough = bottom.min(in_one_column + 1.0);
        while enough - short > LEVEL_ENOUGH {
            let middle = (short + enough) / 2.0;
            if self.holds(figure, rows, foot, middle) {
                enough = middle;
            } else {
                short = middle;
            }
        }
        enough
    }
}
