//! Whatever the pack, every mark lies within the margins, no text covers other text, and none is lost.

use super::drawing::{Block, Shape};
use super::fonts::{CAP_HEIGHT, Font};
use super::press::{Press, Side};
use super::{Edition, Options, Printer, Size, Solutions, book, layout};
use crate::crossword::{Direction, Grid};
use crate::difficulty::Difficulty;
use crate::pack::{Content, Crossword, Entry, Ladder, Pack, Puzzle};

/// A grid with a block in every sixth square, whose clues each hold the word `clue` `words` times.
fn crossword(width: usize, height: usize, words: usize) -> Content {
    let cell = |x: usize, y: usize| if (x + 2 * y) % 6 == 5 { '#' } else { 'W' };
    let rows: Vec<String> = (0..height).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect();
    let grid = Grid::from_rows(&rows).unwrap();
    let entries = |direction| {
        let slots = grid.slots().iter().filter(|slot| slot.direction == direction);
        let clue = Some("A clue ".repeat(words));
        slots
            .map(|slot| Entry {
                number: slot.number,
                answer: grid.answer(slot).unwrap(),
                display: None,
                clue: clue.clone(),
            })
            .collect()
    };
    let (across, down) = (entries(Direction::Across), entries(Direction::Down));
    Content::Crossword(Crossword {
        template: String::new(),
        difficulty: Difficulty::Easy,
        theme: None,
        grid: rows,
        circles: Vec::new(),
        across,
        down,
    })
}

fn ladder(letters: usize, steps: usize) -> Content {
    let (word, difficulty) = ("W".repeat(letters), Difficulty::Hard);
    let solution = vec![word.clone(); steps + 1];
    Content::Ladder(Ladder { difficulty, start: word.clone(), end: word, steps, solution, shortest_ladders: 2 })
}

fn pack(title: &str, id: &str, contents: Vec<Content>) -> Pack {
    let puzzle = |content| Puzzle {
        id: id.to_owned(),
        approved: false,
        credits: Default::default(),
        content,
        provenance: Default::default(),
    };
    let (title, puzzles) = (Some(title.to_owned()), contents.into_iter().map(puzzle).collect());
    Pack { date: "2027-09-29".parse().ok(), seed: "s".into(), author: title.clone(), title, puzzles }
}

/// Checks the geometry of a page, and returns its text.
fn checked(page: &Block, press: &Press) -> String {
    let fonts = press.fonts;
    // A book's margins change sides, so this is the narrower one.
    let margin = press.page(1, line_at_origin()).marks[0].x.min(press.page(2, line_at_origin()).marks[0].x) - 0.1;
    let (mut boxes, mut all) = (Vec::new(), String::new());
    for mark in &page.marks {
        let (left, mut top) = (mark.x, mark.y);
        let (right, bottom) = match &mark.shape {
            Shape::Fill { width, height, .. } | Shape::Frame { width, height, .. } => (left + width, top + height),
            Shape::Circle { diameter, .. } => (left + diameter, top + diameter),
            Shape::Line { right, down, .. } => (left + right, top + down),
            Shape::Text(text) => {
                top -= text.style.size * CAP_HEIGHT;
                let right = left + fonts.width(&text.text, text.style);
                boxes.push((top, mark.y, left, right));
                all += &text.text;
                (right, mark.y)
            }
        };
        let is_within_sides = left > margin && right < page.width - margin;
        let is_within_ends = top > press.top - 0.1 && bottom < page.height - press.top + 3.1;
        assert!(is_within_sides && is_within_ends, "{mark:?} is in a margin of {} x {}", page.width, page.height);
    }
    boxes.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (index, one) in boxes.iter().enumerate() {
        for other in boxes[index + 1..].iter().take_while(|other| other.0 < one.1) {
            assert!(other.3 <= one.2 || one.3 <= other.2, "text at {one:?} covers text at {other:?}");
        }
    }
    all
}

fn line_at_origin() -> Block {
    let mut block = Block::default();
    block.rule(0.0, 1.0);
    block
}

/// The text of each page of the booklet, and that of the first puzzle's sheet.
fn printed(pack: &Pack) -> (Vec<String>, String) {
    printed_with(pack, Options::default())
}

fn printed_with(pack: &Pack, options: Options) -> (Vec<String>, String) {
    let printer = Printer::new(options).unwrap();
    let press = printer.press();
    let edition = printer.edition(pack, &[], &mut Vec::new()).unwrap();
    let sheet = |side| checked(&layout::sheet(&press, &edition, &edition.articles[0], side), &press);
    sheet(Side::Solution);
    let puzzle = sheet(Side::Puzzle);
    let pages = match options.size {
        Size::Box(_) => Vec::new(),
        _ if options.is_book => book::set(&press, Edition::bound(vec![edition]).unwrap(), options.solutions),
        _ => layout::booklet(&press, &edition, true),
    };
    (pages.iter().map(|page| checked(page, &press)).collect(), puzzle)
}

fn on(paper: &str) -> Options {
    Options { size: Size::Paper(paper.parse().unwrap()), ..Options::default() }
}

/// The size that is named as the least, in place of one that is far too small.
fn least(pack: &Pack, options: Options) -> Options {
    let is_box = matches!(options.size, Size::Box(_));
    let error = Printer::new(options).unwrap().check_size([Ok(pack.clone())], !is_box).unwrap_err();
    let named = error.message().rsplit(' ').next().unwrap();
    let size = if is_box { Size::Box(named.parse().unwrap()) } else { Size::Paper(named.parse().unwrap()) };
    let options = Options { size, ..options };
    Printer::new(options).unwrap().check_size([Ok(pack.clone())], !is_box).unwrap();
    options
}

#[test]
fn nothing_is_lost_on_the_least_size_that_is_accepted() {
    let in_a_box = Options { size: Size::Box("5mm".parse().unwrap()), ..Options::default() };
    for content in [crossword(5, 5, 3), crossword(15, 15, 2), crossword(3, 30, 2), ladder(4, 12)] {
        let clues = content.crossword().map_or(0, |crossword| crossword.entries().count());
        let mut pack = pack("A title of some length", "x", vec![content]);
        pack.puzzles[0].credits.note = Some("A note. ".repeat(30));
        for base in [on("5x5mm"), Options { is_book: true, ..on("5x5mm") }, in_a_box] {
            for (is_large_print, solutions) in
                [(false, Solutions::Back), (true, Solutions::Back), (true, Solutions::Same)]
            {
                let (pages, sheet) = printed_with(&pack, least(&pack, Options { is_large_print, solutions, ..base }));
                assert!(sheet.matches("clue").count() >= 2 * clues);
                if !pages.is_empty() {
                    let text = pages.concat();
                    assert_eq!(text.matches("clue").count(), sheet.matches("clue").count());
                    assert_eq!(text.matches("note").count(), 30);
                }
            }
        }
    }
}

#[test]
fn a_puzzle_of_two_pages_faces_its_clues_in_a_book() {
    let day = [crossword(5, 5, 3), crossword(15, 15, 3), ladder(4, 5)];
    let contents = day.iter().cycle().take(12).chain([&day[1], &day[1]]).cloned().collect();
    let (pages, _) = printed_with(&pack("Title", "x", contents), Options { is_book: true, ..on("a5") });
    let large: Vec<usize> = (0..pages.len()).filter(|&at| pages[at].contains("15 × 15")).collect();
    assert_eq!(large.len(), 6);
    assert!(large.iter().all(|&at| at % 2 == 1 && pages[at + 1].contains("continued")), "{large:?}");
    let solutions = pages.iter().position(|page| page.contains("SOLUTIONS")).unwrap();
    assert!(pages[1].contains(&format!("Solutions on page {}", solutions + 1)));
    assert_eq!(pages[solutions..].concat().matches("No. ").count(), 14);
    assert!(pages.len() - solutions <= 3);
}

#[test]
fn text_is_kerned() {
    let printer = Printer::new(Options::default()).unwrap();
    for font in Font::ALL {
        let width = |text| printer.fonts.width(text, font.at(100.0));
        assert!(width("AV") < width("A") + width("V") - 2.0);
        assert!(width("Ťo") < width("Ť") + width("o") - 2.0);
    }
}

#[test]
fn every_word_of_every_clue_is_printed_at_any_size() {
    let sizes = [(2, 1, 1), (5, 5, 3), (5, 5, 900), (7, 7, 20), (9, 9, 3), (15, 15, 3), (21, 21, 4), (64, 64, 2)];
    for (width, height, words) in sizes.into_iter().chain([(64, 2, 3), (2, 64, 3), (1, 40, 9), (16, 11, 30)]) {
        let content = crossword(width, height, words);
        let expected = content.words().len() * words;
        let (pages, sheet) = printed(&pack("Title", "x", vec![content]));
        assert_eq!(pages.concat().matches("clue").count(), expected, "{width}x{height}");
        assert_eq!(sheet.matches("clue").count(), expected, "{width}x{height}");
        assert!(pages.iter().all(|page| !(page.contains("clue") && page.contains("SOLUTION"))));
    }
}

#[test]
fn every_rung_is_printed_at_any_size() {
    for (letters, steps) in [(1, 1), (4, 5), (5, 9), (4, 300), (11, 4), (30, 40), (64, 2)] {
        let (pages, sheet) = printed(&pack("Title", "x", vec![ladder(letters, steps)]));
        let count =
            |text: &str| text.replace("Word", "").replace("WORKING", "").replace("Wednesday", "").matches('W').count();
        // The two ends are in the task and on the rungs, and the solution repeats the task.
        assert_eq!(count(&sheet), 4 * letters);
        assert_eq!(count(&pages.concat()), (4 + 2 + steps + 1) * letters);
    }
}

#[test]
fn long_titles_and_ids_wrap() {
    for title in ["Q".repeat(60), "Q q ".repeat(40), "Q\n".repeat(200), "Q".repeat(9000)] {
        let (pages, sheet) = printed(&pack(&title, &"m".repeat(64), vec![crossword(64, 64, 1), ladder(64, 3)]));
        let expected = 2 * title.matches('Q').count();
        assert!(pages.concat().matches('Q').count() >= expected);
        assert_eq!(sheet.matches('Q').count(), expected);
    }
}

#[test]
fn the_mini_and_the_ladder_share_a_page_after_the_large_crossword() {
    let (pages, _) = printed(&pack("Title", "x", vec![crossword(5, 5, 3), crossword(15, 15, 2), ladder(4, 5)]));
    assert!(pages[0].contains("15 × 15") && pages[0].contains("Solutions on page 3"));
    assert!(pages[1].contains("5 × 5") && pages[1].contains("Word ladder"));
    assert_eq!(pages[2..].concat().matches("SOLUTION").count(), 3);
}
