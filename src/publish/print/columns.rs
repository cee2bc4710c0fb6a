//! Flows rows through columns and onto further pages, around a figure at the top right.

use super::drawing::Block;

/// The width of the printed area, which fits both US Letter and A4.
pub const MEASURE: f64 = 540.0;
pub const GUTTER: f64 = 12.0;

/// The height that an article has on its first page, and on each later one.
#[derive(Clone, Copy)]
pub struct Room {
    pub first: f64,
    pub later: f64,
}

/// The number of equal columns that share the measure.
#[derive(Clone, Copy)]
pub struct Columns(pub usize);

impl Columns {
    /// The width of `count` columns with the gutters between them.
    pub fn span(self, count: usize) -> f64 {
        self.pitch() * count as f64 - GUTTER
    }

    fn pitch(self) -> f64 {
        (MEASURE + GUTTER) / self.0 as f64
    }

    /// One block for each page. The columns of the last page are made as level as they can be.
    /// A row must not be taller than `room.later`.
    pub fn flow(self, figure: Block, mut rows: &[Block], room: Room) -> Vec<Block> {
        let (mut pages, mut figure, mut bottom) = (Vec::new(), figure, room.first);
        loop {
            let mut places = self.places(&figure, rows, bottom);
            if places.len() == rows.len() {
                places = self.levelled(&figure, rows, bottom);
            } else if places.is_empty() && !pages.is_empty() {
                // Even a row that breaks the contract is printed, and the loop ends.
                places.push((0.0, 0.0));
            }
            let mut page = Block::new(MEASURE, 0.0);
            page.put(MEASURE - figure.width, 0.0, std::mem::take(&mut figure));
            places.iter().zip(rows).for_each(|(&(x, y), row)| page.put(x, y, row.clone()));
            pages.push(page);
            (rows, bottom) = (&rows[places.len()..], room.later);
            if rows.is_empty() {
                return pages;
            }
        }
    }

    /// Where the first rows go, for as many as fit above `bottom`.
    fn places(self, figure: &Block, rows: &[Block], bottom: f64) -> Vec<(f64, f64)> {
        let mut places = Vec::new();
        for x in (0..self.0).map(|column| self.pitch() * column as f64) {
            let mut y = if self.is_under(figure, x) { figure.height + GUTTER } else { 0.0 };
            while let Some(row) = rows.get(places.len()).filter(|row| y + row.height <= bottom) {
                places.push((x, y));
                y += row.height;
            }
        }
        places
    }

    /// Where rows go that all fit above `bottom`. They keep beside the figure if they run only a
    /// little past it, as a few under it would look stranded.
    fn levelled(self, figure: &Block, rows: &[Block], bottom: f64) -> Vec<(f64, f64)> {
        let beside = self.places(&Block::new(figure.width, bottom), rows, bottom.min(figure.height * 1.35));
        let level = self.places(figure, rows, self.least_bottom(figure, rows, bottom));
        let is_under = |&(x, _): &(f64, f64)| self.is_under(figure, x);
        if beside.len() == rows.len() && level.iter().any(is_under) { beside } else { level }
    }

    /// Whether the column that starts at `x` is under the figure.
    fn is_under(self, figure: &Block, x: f64) -> bool {
        figure.height > 0.0 && x + self.pitch() > MEASURE - figure.width + 0.5
    }

    /// The highest bottom, not above the figure's, at which all the rows still fit.
    fn least_bottom(self, figure: &Block, rows: &[Block], bottom: f64) -> f64 {
        let (mut short, mut enough) = (figure.height, bottom);
        while enough - short > 0.25 {
            let middle = (short + enough) / 2.0;
            if self.places(figure, rows, middle).len() == rows.len() {
                enough = middle;
            } else {
                short = middle;
            }
        }
        enough
    }
}
