//! What no command reaches. `tests/cli/site` has the rest.

use std::path::Path;

use super::in_memory;
use crate::pack::Pack;
use crate::series::Series;
use crate::series::recipe::Recipe;
use crate::series::store::Folder;

const PACK: &str = "format: 1
date: 2100-01-05
seed: s
puzzles:
  - {id: a, kind: ladder, difficulty: easy, start: CAT, end: COG, steps: 2, solution: [CAT, COT, COG], shortest_ladders: 1}";

#[test]
fn a_site_in_memory_opens_a_queued_pack_and_is_not_kept_offline() {
    let recipe = Recipe::parse("puzzles: {id: a, kind: ladder, letters: 3}", Path::new("nowhere")).unwrap();
    let today = "2100-01-01".parse().unwrap();
    let series = Series { recipe: &recipe, folder: Folder::new("nowhere"), today, observer: &() };
    let files = in_memory(&series, Pack::from_yaml(PACK).unwrap()).unwrap();
    let text = |file: &str| String::from_utf8_lossy(&files[file]);
    assert!(text("data/2100-01-05.js").contains(r#"["CAT","COT","COG"]"#));
    assert!(text("data/catalog.js").contains(r#""published":"2100-01-05""#));
    assert!(!text("index.html").contains("data-offline"));
}
