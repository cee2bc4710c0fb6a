//! How much closer a font sets two glyphs, by the pair adjustments of its `kern` feature.

use std::collections::BTreeSet;

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

/// The subtables of each lookup. Every lookup applies, and within one only the first subtable that has the pair.
pub struct Kerning(Vec<Vec<PairAdjustment<'static>>>);

impl Kerning {
    pub fn of(face: &Face<'static>) -> Self {
        let Some(table) = face.tables().gpos else { return Self(Vec::new()) };
        let features = table.features.into_iter().filter(|feature| feature.tag == Tag::from_bytes(b"kern"));
        let indexes: BTreeSet<u16> = features.flat_map(|feature| feature.lookup_indices).collect();
        let pairs = |subtable| if let PositioningSubtable::Pair(pairs) = subtable { Some(pairs) } else { None };
        let lookups = indexes.into_iter().filter_map(|index| table.lookups.get(index));
        Self(lookups.map(|lookup| lookup.subtables.into_iter().filter_map(pairs).collect()).collect())
    }

    /// The change to the first glyph's advance, in the font's units.
    pub fn between(&self, first: GlyphId, second: GlyphId) -> i16 {
        let of_lookup = |subtables: &Vec<PairAdjustment>| subtables.iter().find_map(|pairs| find(pairs, first, second));
        self.0.iter().filter_map(of_lookup).sum()
    }
}

fn find(pairs: &PairAdjustment, first: GlyphId, second: GlyphId) -> Option<i16> {
    let index = pairs.coverage().get(first)?;
    let (of_first, _) = match pairs {
        PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(second)?,
        PairAdjustment::Format2 { classes, matrix, .. } => matrix.get((classes.0.get(first), classes.1.get(second)))?,
    };
    Some(of_first.x_advance)
}
