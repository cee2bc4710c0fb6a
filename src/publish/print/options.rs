//! What a user may ask of print: the size of the paper or the box, the type, and where the solutions go.

use std::str::FromStr;

use crate::text::excerpt;

pub const POINTS_PER_MM: f64 = 72.0 / 25.4;
/// The longest side that PDF readers show, which is 200 inches.
const LONGEST: f64 = 14_400.0;
const UNITS: [(&str, f64); 5] =
    [("mm", POINTS_PER_MM), ("cm", 10.0 * POINTS_PER_MM), ("in", 72.0), ("\"", 72.0), ("pt", 1.0)];
const NAMED_PAPERS: [(&str, &str); 7] = [
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
    ("tabloid", "11x17in"),
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("b5", "176x250mm"),
];

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub size: Size,
    pub is_large_print: bool,
    pub is_book: bool,
    pub solutions: Solutions,
}

#[derive(Clone, Copy, Default)]
pub enum Size {
    /// US Letter, on which a grid shrinks as far as it must.
    #[default]
    Usual,
    Paper(Paper),
    /// A box for a column, as tall as its puzzle needs.
    Box(Length),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Solutions {
    /// Under its own puzzle
    Same,
    /// Under the next puzzle of the same id, as a newspaper prints it
    Previous,
    /// After the puzzles, from a new page; for svg, in a file of its own
    #[default]
    Back,
    /// Nowhere
    None,
}

/// In points.
#[derive(Clone, Copy)]
pub struct Length(pub f64);

/// In points.
#[derive(Clone, Copy)]
pub struct Paper {
    pub width: f64,
    pub height: f64,
}

impl Paper {
    pub const LETTER: Self = Self { width: 612.0, height: 792.0 };
}

/// The number of `95mm`, and the points in its unit.
fn split_unit(text: &str) -> Option<(&str, f64)> {
    UNITS.iter().find_map(|&(unit, points)| Some((text.trim().strip_suffix(unit)?, points)))
}

fn points(number: &str, unit: f64) -> Option<f64> {
    let length = number.trim().replace(',', ".").parse::<f64>().ok()? * unit;
    (length > 0.0 && length <= LONGEST).then_some(length)
}

impl FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let length = split_unit(&text.to_lowercase()).and_then(|(number, unit)| points(number, unit));
        length.map(Self).ok_or_else(|| {
            format!("{} is not a length in mm, cm, in or pt, such as 95mm, of up to 200in", excerpt(text))
        })
    }
}

impl FromStr for Paper {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let typed = text.trim().to_lowercase();
        let size = NAMED_PAPERS.iter().find(|(name, _)| *name == typed).map_or(&typed[..], |(_, size)| size);
        Self::of_sides(size).ok_or_else(|| {
            let names = NAMED_PAPERS.map(|(name, _)| name).join(", ");
            format!("{} is not one of {names}, or a size such as 6x9in or 170x240mm, of up to 200in", excerpt(text))
        })
    }
}

impl Paper {
    /// Reads `6x9in` or `6in x 9in`.
    fn of_sides(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', '×'])?;
        let (height, unit) = split_unit(height)?;
        let (width, width_unit) = split_unit(width).unwrap_or((width, unit));
        Some(Self { width: points(width, width_unit)?, height: points(height, unit)? })
    }
}
