//! The two embedded fonts, and measuring and wrapping text in them. Lengths are in points.
//!
//! The fonts are Noto Serif and Noto Sans Bold, whose licence is in `NOTO-LICENSE.txt`.

use std::cell::Cell;

use ttf_parser::{Face, GlyphId};

use super::kerning::Kerning;
use crate::error::{Error, Result};

/// The height of a capital in both fonts, as a share of the type size.
pub const CAP_HEIGHT: f64 = 0.714;
const ASCII: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    Serif,
    Bold,
}

impl Font {
    pub const ALL: [Self; 2] = [Self::Serif, Self::Bold];

    pub fn at(self, size: f64) -> Type {
        Type { font: self, size }
    }

    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Serif => oxifont_bundled::NOTO_SERIF_REGULAR,
            Self::Bold => oxifont_bundled::NOTO_SANS_BOLD,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Serif => "NotoSerif-Regular",
            Self::Bold => "NotoSans-Bold",
        }
    }
}

/// A font at a size.
#[derive(Clone, Copy, Debug)]
pub struct Type {
    pub font: Font,
    pub size: f64,
}

pub struct Fonts([Metrics; 2]);

struct Metrics {
    face: Face<'static>,
    kerning: Kerning,
    /// For each pair of ASCII characters, the first's kerned advance once it has been asked for.
    known_steps: Vec<Cell<Option<f64>>>,
}

impl Fonts {
    pub fn load() -> Result<Self> {
        let load = |font: Font| {
            let face = Face::parse(font.file(), 0)
                .map_err(|error| Error::input(format!("the built-in font {} is damaged: {error}", font.name())))?;
            Ok::<_, Error>(Metrics {
                kerning: Kerning::of(&face),
                face,
                known_steps: vec![Cell::new(None); ASCII * ASCII],
            })
        };
        Ok(Self([load(Font::Serif)?, load(Font::Bold)?]))
    }

    pub fn face(&self, font: Font) -> &Face<'static> {
        &self.0[font as usize].face
    }

    /// Whether both fonts have the character.
    pub fn can_show(&self, c: char) -> bool {
        !c.is_control() && self.0.iter().all(|metrics| metrics.face.glyph_index(c).is_some())
    }

    pub fn glyph(&self, font: Font, c: char) -> GlyphId {
        self.face(font).glyph_index(c).unwrap_or_default()
    }

    /// How far a character on its own moves the pen, as a share of the type size.
    pub fn advance(&self, font: Font, c: char) -> f64 {
        let face = self.face(font);
        f64::from(face.glyph_hor_advance(self.glyph(font, c)).unwrap_or(0)) / f64::from(face.units_per_em())
    }

    /// Each character of a line, with how far it moves the pen once it is kerned with the next.
    pub fn steps(&self, font: Font, text: &str) -> impl Iterator<Item = (char, f64)> {
        // Nothing is kerned with the null character that stands for the end.
        text.chars().zip(text.chars().skip(1).chain(['\0'])).map(move |(c, next)| (c, self.step(font, c, next)))
    }

    fn step(&self, font: Font, c: char, next: char) -> f64 {
        let Metrics { face, kerning, known_steps } = &self.0[font as usize];
        let measure = || {
            let units = if next == '\0' { 0 } else { kerning.between(self.glyph(font, c), self.glyph(font, next)) };
            self.advance(font, c) + f64::from(units) / f64::from(face.units_per_em())
        };
        if !c.is_ascii() || !next.is_ascii() {
            return measure();
        }
        let known = &known_steps[c as usize * ASCII + next as usize];
        let step = known.get().unwrap_or_else(measure);
        known.set(Some(step));
        step
    }

    /// The width of a line, less any spaces at its end.
    pub fn width(&self, text: &str, style: Type) -> f64 {
        self.steps(style.font, text.trim_end_matches(' ')).map(|(_, step)| step).sum::<f64>() * style.size
    }

    /// `style`, made smaller if that keeps `text` within `width`, but not below the size `least`.
    pub fn fitted(&self, text: &str, style: Type, width: f64, least: f64) -> Type {
        // The slack keeps rounding from pushing the last letter onto another line.
        style.font.at((style.size * (width - 0.01) / self.width(text, style)).max(least).min(style.size))
    }

    /// Breaks text into at least one line. A line that ends between words keeps a space at its end.
    /// Only a word that is wider than a line is broken, as text extractors drop a hyphen at a line's
    /// end: after a dash if that is enough, and else anywhere.
    pub fn wrap(&self, text: &str, style: Type, width: f64) -> Vec<String> {
        let (mut lines, fits) = (Vec::new(), |text: &str| self.width(text, style) <= width);
        for paragraph in text.split_inclusive('\n').map(|paragraph| paragraph.replace('\n', " ")) {
            let pieces = paragraph
                .split_inclusive(' ')
                .flat_map(|word| {
                    let is_too_wide = !fits(word);
                    word.split_inclusive(move |c| is_too_wide && "-–—/".contains(c))
                })
                .flat_map(|part| {
                    let is_too_wide = !fits(part);
                    part.split_inclusive(move |_| is_too_wide)
                });
            let mut line = String::new();
            for piece in pieces {
                if !line.is_empty() && !fits(&[&line, piece].concat()) {
                    lines.push(std::mem::take(&mut line));
                }
                line.push_str(piece);
            }
            lines.push(line);
        }
        lines.resize(lines.len().max(1), String::new());
        lines
    }
}
