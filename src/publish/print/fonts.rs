//! The two embedded fonts, and measuring and wrapping text in them. Lengths are in points.
//!
//! The fonts are Noto Serif and Noto Sans Bold, whose licence is in `NOTO-LICENSE.txt`.

use ttf_parser::{Face, GlyphId};

use crate::error::{Error, Result};

/// The height of a capital in both fonts, as a share of the type size.
pub const CAP_HEIGHT: f64 = 0.714;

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

pub struct Fonts([Face<'static>; 2]);

impl Fonts {
    pub fn load() -> Result<Self> {
        let parse = |font: Font| {
            Face::parse(font.file(), 0)
                .map_err(|error| Error::input(format!("the built-in font {} is damaged: {error}", font.name())))
        };
        Ok(Self([parse(Font::Serif)?, parse(Font::Bold)?]))
    }

    pub fn face(&self, font: Font) -> &Face<'static> {
        &self.0[font as usize]
    }

    /// Whether both fonts have the character.
    pub fn can_show(&self, c: char) -> bool {
        !c.is_control() && self.0.iter().all(|face| face.glyph_index(c).is_some())
    }

    pub fn glyph(&self, font: Font, c: char) -> GlyphId {
        self.face(font).glyph_index(c).unwrap_or_default()
    }

    /// How far a character moves the pen, as a share of the type size.
    pub fn advance(&self, font: Font, c: char) -> f64 {
        let face = self.face(font);
        f64::from(face.glyph_hor_advance(self.glyph(font, c)).unwrap_or(0)) / f64::from(face.units_per_em())
    }

    /// The width of a line, less any spaces at its end.
    pub fn width(&self, text: &str, style: Type) -> f64 {
        text.trim_end_matches(' ').chars().map(|c| self.advance(style.font, c)).sum::<f64>() * style.size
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
