//! Whatever the pack, every mark lies within the margins, no text covers other text, and none is lost.

use super::drawing::{Block, Shape};
use super::edition::Edition;
use super::fonts::{CAP_HEIGHT, Fonts};
use super::layout::{self, Side};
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
fn checked(page: &Block, fonts: &Fonts) -> String {
    let (mut boxes, mut all) = (Vec::new(), String::new());
    for mark in &page.marks {
        let (left, mut top) = (mark.x, mark.y);
        let (right, bottom) = match &mark.shape {
            Shape::Fill { width, height, .. } | Shape::Frame { width, height, .. } => (left + width, top + height),
            Shape::Line { right, down, .. } => (left + right, top + down),
            Shape::Text(text) => {
                top -= text.style.size * CAP_HEIGHT;
                let right = left + fonts.width(&text.text, text.style);
                boxes.push((top, mark.y, left, right));
                all += &text.text;
                (right, mark.y)
            }
        };
        assert!(left > 35.9 && right < 576.1 && top > 35.9 && bottom < page.height - 29.9, "{mark:?} is in a margin");
    }
    boxes.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (index, one) in boxes.iter().enumerate() {
        for other in boxes[index + 1..].iter().take_while(|other| other.0 < one.1) {
            assert!(other.3 <= one.2 || one.3 <= other.2, "text at {one:?} covers text at {other:?}");
        }
    }
    all
}

/// The text of each page of the booklet, and that of the first puzzle's sheet.
fn printed(pack: &Pack) -> (Vec<String>, String) {
    let fonts = Fonts::load().unwrap();
    let edition = Edition::of(pack, &fonts, &mut Vec::new()).unwrap();
    let sheet = |side| checked(&layout::sheet(&fonts, &edition, &edition.articles[0], side), &fonts);
    sheet(Side::Solution);
    (layout::booklet(&fonts, &edition).iter().map(|page| checked(page, &fonts)).collect(), sheet(Side::Puzzle))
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
