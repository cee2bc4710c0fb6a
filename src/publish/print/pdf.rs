//! Draws pages as a PDF, with the glyphs that they use embedded and mapped back to Unicode.
//!
//! The file has no date and no random identifier, so the same pages give the same bytes.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use subsetter::GlyphRemapper;

use super::drawing::{Block, Grey, Shape};
use super::edition::Edition;
use super::fonts::{CAP_HEIGHT, Font, Fonts};
use crate::error::{Error, Result};

const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub fn draw(pages: &[Block], edition: &Edition, fonts: &Fonts) -> Result<Vec<u8>> {
    let mut file = File { pdf: Pdf::new(), next: Ref::new(1) };
    let [catalog, tree, info] = file.ids();
    let font_ids: [Ref; 2] = file.ids();
    let mut subsets = Font::ALL.map(|font| Subset { font, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() });
    let mut page_ids = Vec::new();
    for page in pages {
        let [id, contents] = file.ids();
        file.stream(contents, &content(page, fonts, &mut subsets));
        let mut writer = file.pdf.page(id);
        writer.parent(tree).media_box(Rect::new(0.0, 0.0, page.width as f32, page.height as f32)).contents(contents);
        writer.resources().fonts().pairs(Font::ALL.map(resource_name).into_iter().zip(font_ids));
        page_ids.push(id);
    }
    subsets.iter().zip(font_ids).try_for_each(|(subset, id)| subset.embed(id, fonts, &mut file))?;
    file.pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    file.pdf.catalog(catalog).pages(tree).viewer_preferences().display_doc_title(true);
    let mut properties = file.pdf.document_info(info);
    properties.title(TextStr(&edition.caption())).producer(TextStr("wordmill"));
    if let Some(author) = &edition.author {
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
        self.pdf.stream(id, &miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)).filter(Filter::FlateDecode);
    }
}

fn resource_name(font: Font) -> Name<'static> {
    Name(font.name().as_bytes())
}

/// The operators that draw a page. A PDF measures from the bottom.
fn content(page: &Block, fonts: &Fonts, subsets: &mut [Subset; 2]) -> Vec<u8> {
    let (mut content, level) = (Content::new(), |grey: Grey| f32::from(grey) / 255.0);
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
            Shape::Text(ref text) => {
                let codes = subsets[text.style.font as usize].encode(&text.text, fonts);
                content.set_fill_gray(level(text.grey)).begin_text();
                content.set_font(resource_name(text.style.font), text.style.size as f32);
                content.next_line(x, y).show(Str(&codes)).end_text()
            }
        };
    }
    content.finish().into_vec()
}

/// The part of a font that the document uses.
struct Subset {
    font: Font,
    glyphs: GlyphRemapper,
    /// The character for each code, which is also the glyph's number in the subset.
    characters: BTreeMap<u16, char>,
}

impl Subset {
    fn encode(&mut self, text: &str, fonts: &Fonts) -> Vec<u8> {
        let code = |c: char| {
            let code = self.glyphs.remap(fonts.glyph(self.font, c).0);
            self.characters.entry(code).or_insert(c);
            code.to_be_bytes()
        };
        text.chars().flat_map(code).collect()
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
