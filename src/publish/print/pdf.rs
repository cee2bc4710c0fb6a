//! Draws pages as a PDF, with the glyphs that they use embedded and mapped back to Unicode.
//!
//! The file has no date and no random identifier, so the same pages give the same bytes.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use rayon::prelude::*;
use subsetter::GlyphRemapper;

use super::drawing::{Block, Grey, Shape, Text};
use super::fonts::{CAP_HEIGHT, Font, Fonts};
use crate::error::{Error, Result};

const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// How far along its tangents lie the control points of the curve that is nearest to a quarter circle.
const QUARTER_CIRCLE: f32 = 0.552_284_8;

pub fn draw(pages: &[Block], title: &str, author: Option<&str>, fonts: &Fonts) -> Result<Vec<u8>> {
    let mut file = File { pdf: Pdf::new(), next: Ref::new(1) };
    let [catalog, tree, info] = file.ids();
    let font_ids: [Ref; 2] = file.ids();
    let mut subsets = Font::ALL.map(|font| Subset { font, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() });
    let operators: Vec<Vec<u8>> = pages.iter().map(|page| content(page, fonts, &mut subsets)).collect();
    let streams: Vec<Vec<u8>> = operators.par_iter().map(|bytes| deflated(bytes)).collect();
    let mut page_ids = Vec::new();
    for (page, stream) in pages.iter().zip(&streams) {
        let [id, contents] = file.ids();
        file.pdf.stream(contents, stream).filter(Filter::FlateDecode);
        let mut writer = file.pdf.page(id);
        writer.parent(tree).media_box(Rect::new(0.0, 0.0, page.width as f32, page.height as f32)).contents(contents);
        writer.resources().fonts().pairs(Font::ALL.map(resource_name).into_iter().zip(font_ids));
        page_ids.push(id);
    }
    subsets.iter().zip(font_ids).try_for_each(|(subset, id)| subset.embed(id, fonts, &mut file))?;
    file.pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    file.pdf.catalog(catalog).pages(tree).viewer_preferences().display_doc_title(true);
    let mut properties = file.pdf.document_info(info);
    properties.title(TextStr(title)).producer(TextStr("wordmill"));
    if let Some(author) = author {
        properties.author(TextStr(author));
    }
    drop(properties);
    Ok(file.pdf.finish())
}

struct File {
    pdf: Pdf,
    next: Ref,
}

impl File {
    fn ids<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| self.next.bump())
    }

    fn stream(&mut self, id: Ref, bytes: &[u8]) {
        self.pdf.stream(id, &deflated(bytes)).filter(Filter::FlateDecode);
    }
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

fn level(grey: Grey) -> f32 {
    f32::from(grey) / 255.0
}

fn resource_name(font: Font) -> Name<'static> {
    Name(font.name().as_bytes())
}

/// The operators that draw a page. A PDF measures from the bottom.
fn content(page: &Block, fonts: &Fonts, subsets: &mut [Subset; 2]) -> Vec<u8> {
    let mut content = Content::new();
    for mark in &page.marks {
        let (x, y) = (mark.x as f32, (page.height - mark.y) as f32);
        match mark.shape {
            Shape::Fill { width, height, grey } => {
                content.set_fill_gray(level(grey)).rect(x, y, width as f32, -height as f32).fill_nonzero()
            }
            Shape::Frame { width, height, weight } => {
                content.set_line_width(weight as f32).rect(x, y, width as f32, -height as f32).stroke()
            }
            Shape::Line { right, down, weight } => {
                content.set_line_width(weight as f32).move_to(x, y).line_to(x + right as f32, y - down as f32).stroke()
            }
            Shape::Circle { diameter, weight, grey } => {
                let radius = diameter as f32 / 2.0;
                content.save_state().set_stroke_gray(level(grey)).set_line_width(weight as f32);
                trace_circle(&mut content, x + radius, y - radius, radius);
                content.stroke().restore_state()
            }
            Shape::Text(ref text) => {
                content.set_fill_gray(level(text.grey)).begin_text();
                content.set_font(resource_name(text.style.font), text.style.size as f32).next_line(x, y);
                show_kerned(&mut content, text, fonts, &mut subsets[text.style.font as usize]);
                content.end_text()
            }
        };
    }
    content.finish().into_vec()
}

fn trace_circle(content: &mut Content, x: f32, y: f32, radius: f32) {
    // From the centre to the start of each quarter.
    let (mut right, mut up) = (radius, 0.0);
    content.move_to(x + right, y + up);
    for _ in 0..4 {
        let (next_right, next_up) = (-up, right);
        content.cubic_to(
            x + right + QUARTER_CIRCLE * next_right,
            y + up + QUARTER_CIRCLE * next_up,
            x + next_right + QUARTER_CIRCLE * right,
            y + next_up + QUARTER_CIRCLE * up,
            x + next_right,
            y + next_up,
        );
        (right, up) = (next_right, next_up);
    }
    content.close_path();
}

/// Shows runs of glyphs, and between them the thousandths of the type size by which kerning moves the pen back.
fn show_kerned(content: &mut Content, text: &Text, fonts: &Fonts, subset: &mut Subset) {
    let font = text.style.font;
    let mut operator = content.show_positioned();
    let mut items = operator.items();
    let mut run = Vec::new();
    for (c, step) in fonts.steps(font, &text.text) {
        run.extend(subset.encode(c, fonts));
        let back = ((fonts.advance(font, c) - step) * 1000.0).round();
        if back != 0.0 {
            items.show(Str(&std::mem::take(&mut run))).adjust(back as f32);
        }
    }
    items.show(Str(&run));
}

/// The part of a font that the document uses.
struct Subset {
    font: Font,
    glyphs: GlyphRemapper,
    /// The character for each code, which is also the glyph's number in the subset.
    characters: BTreeMap<u16, char>,
}

impl Subset {
    fn encode(&mut self, c: char, fonts: &Fonts) -> [u8; 2] {
        let code = self.glyphs.remap(fonts.glyph(self.font, c).0);
        self.characters.entry(code).or_insert(c);
        code.to_be_bytes()
    }

    fn embed(&self, id: Ref, fonts: &Fonts, file: &mut File) -> Result<()> {
        let [glyphs, descriptor, program, unicode] = file.ids();
        let bytes = subsetter::subset(self.font.file(), 0, &self.glyphs)
            .map_err(|error| Error::input(format!("cannot embed the font {}: {error}", self.font.name())))?;
        file.stream(program, &bytes);
        // A subset's name starts with six capitals that tell it from other subsets of its font.
        let tag: String =
            blake3::hash(&bytes).as_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        let name = format!("{tag}+{}", self.font.name());
        let name = Name(name.as_bytes());

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&code, &c)| map.pair(code, c));
        file.stream(unicode, &map.finish());
        file.pdf
            .type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(unicode);
        file.pdf
            .cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(1, self.characters.values().map(|&c| (fonts.advance(self.font, c) * 1000.0) as f32));

        let face = fonts.face(self.font);
        let scaled = |units: i16| f32::from(units) * 1000.0 / f32::from(face.units_per_em());
        let bounds = face.global_bounding_box();
        file.pdf
            .font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(scaled(bounds.x_min), scaled(bounds.y_min), scaled(bounds.x_max), scaled(bounds.y_max)))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height((CAP_HEIGHT * 1000.0) as f32)
            .stem_v(if self.font == Font::Bold { 160.0 } else { 90.0 })
            .font_file2(program);
        Ok(())
    }
}
