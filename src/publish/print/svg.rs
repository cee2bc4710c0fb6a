//! Draws a page as SVG.
//!
//! Letters are drawn as outlines, so the image needs no font and looks the same everywhere. The
//! text lies over them, transparent, for searching, selecting and screen readers. That takes
//! `opacity`, since MuPDF ignores `fill-opacity` on text.

use std::collections::BTreeSet;

use ttf_parser::OutlineBuilder;

use super::drawing::{Block, Grey, Mark, Shape, Text};
use super::fonts::{Font, Fonts};
use crate::text::escape_markup;

pub fn draw(page: &Block, title: &str, fonts: &Fonts) -> String {
    let mut image = Image { fonts, glyphs: BTreeSet::new(), ink: String::new(), paragraphs: Vec::new() };
    page.marks.iter().for_each(|mark| image.add(mark));
    let outlines: String = image.glyphs.iter().map(|&(font, c)| outline(fonts, font, c)).collect();
    let text: String = image.paragraphs.iter().map(|paragraph| format!("{paragraph}</text>\n")).collect();
    let (width, height, title, ink) = (short(page.width), short(page.height), escape_markup(title), image.ink);
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">
<title>{title}</title>
<defs>
{outlines}</defs>
<rect width="{width}" height="{height}" fill="#fff"/>
<g aria-hidden="true">
{ink}</g>
<g opacity="0" font-family="Noto Serif, serif">
{text}</g>
</svg>
"##
    )
}

struct Image<'a> {
    fonts: &'a Fonts,
    glyphs: BTreeSet<(Font, char)>,
    ink: String,
    /// `<text>` elements that are still open.
    paragraphs: Vec<String>,
}

impl Image<'_> {
    fn add(&mut self, mark: &Mark) {
        let (x, y) = (short(mark.x), short(mark.y));
        let rectangle = |w, h| format!(r#"<rect x="{x}" y="{y}" width="{}" height="{}""#, short(w), short(h));
        let stroke = |weight| format!(r##"fill="none" stroke="#000" stroke-width="{}""##, short(weight));
        let element = match mark.shape {
            Shape::Fill { width, height, grey } => format!("{} {}/>", rectangle(width, height), fill(grey)),
            Shape::Frame { width, height, weight } => format!("{} {}/>", rectangle(width, height), stroke(weight)),
            Shape::Circle { diameter, weight, grey } => {
                let radius = diameter / 2.0;
                let [x, y, radius, weight] = [mark.x + radius, mark.y + radius, radius, weight].map(short);
                format!(
                    r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{}" stroke-width="{weight}"/>"#,
                    colour(grey)
                )
            }
            Shape::Line { right, down, weight } => {
                format!(r#"<path d="M{x} {y}l{} {}" {}/>"#, short(right), short(down), stroke(weight))
            }
            Shape::Text(ref text) => {
                self.add_transparent(x, y, text);
                self.outlined(x, y, text)
            }
        };
        self.ink += &element;
        self.ink.push('\n');
    }

    fn outlined(&mut self, x: f64, y: f64, Text { text, style, grey, .. }: &Text) -> String {
        let units = f64::from(self.fonts.face(style.font).units_per_em());
        let scale = style.size / units;
        let mut group = format!(r#"<g transform="matrix({scale:.6} 0 0 -{scale:.6} {x} {y})" {}>"#, fill(*grey));
        let mut pen = 0.0;
        for (c, step) in self.fonts.steps(style.font, text) {
            if !c.is_whitespace() {
                self.glyphs.insert((style.font, c));
                group += &format!(r##"<use xlink:href="#{}" x="{}"/>"##, glyph_id(style.font, c), short(pen));
            }
            pen += step * units;
        }
        group + "</g>"
    }

    fn add_transparent(&mut self, x: f64, y: f64, Text { text, style, continues, .. }: &Text) {
        let width = short(self.fonts.width(text, *style));
        let line = format!(r#"<tspan x="{x}" y="{y}" textLength="{width}">{}</tspan>"#, escape_markup(text));
        match self.paragraphs.last_mut() {
            Some(paragraph) if *continues => *paragraph += &line,
            _ => self.paragraphs.push(format!(r#"<text font-size="{}">{line}"#, short(style.size))),
        }
    }
}

/// A length to two decimal places.
fn short(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

fn fill(grey: Grey) -> String {
    format!(r#"fill="{}""#, colour(grey))
}

fn colour(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

fn glyph_id(font: Font, c: char) -> String {
    format!("g{}-{:x}", font as usize, u32::from(c))
}

fn outline(fonts: &Fonts, font: Font, c: char) -> String {
    let mut path = Path(String::new());
    fonts.face(font).outline_glyph(fonts.glyph(font, c), &mut path);
    format!("<path id=\"{}\" d=\"{}\"/>\n", glyph_id(font, c), path.0)
}

struct Path(String);

impl OutlineBuilder for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("M{x} {y}");
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("L{x} {y}");
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0 += &format!("Q{x1} {y1} {x} {y}");
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0 += &format!("C{x1} {y1} {x2} {y2} {x} {y}");
    }

    fn close(&mut self) {
        self.0.push('Z');
    }
}
