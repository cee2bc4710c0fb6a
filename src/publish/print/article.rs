//! Sets one side of a puzzle under its heading, in parts that each fit an empty page.

use super::columns::GUTTER;
use super::crossword::{self, ANSWER_KEY, ANSWERS, BOX, PAGE};
use super::drawing::Block;
use super::edition::{Article, Body};
use super::headings::{continuation, continuation_height, heading};
use super::key::Key;
use super::ladder;
use super::press::{Press, Room, Side};

/// A heading that takes more of the page than this ends it.
const HEADING_SHARE: f64 = 0.5;

pub fn set(press: &Press, article: &Article, side: Side, page: f64) -> Vec<Block> {
    let later = page - continuation_height(press);
    let continued = || continuation(press, article, side);
    let mut heads = stacks(heading(press, article, side), page);
    let left = page - heads.last().map_or(0.0, |head| head.height);
    if heads.len() > 1 || left < (page * HEADING_SHARE).max(article.least_height(press).min(later)) {
        heads.push(continued());
    }
    let mut head = heads.pop().unwrap_or_default();
    let room = Room { first: page - head.height, later };
    let mut parts = heads;
    for body in bodies(press, article, side, room) {
        parts.push(Block::stack([head, body]));
        head = continued();
    }
    parts
}

/// Lines in as few stacks of this height as hold them.
pub fn stacks(lines: Vec<Block>, height: f64) -> Vec<Block> {
    let mut stacks: Vec<Block> = Vec::new();
    for line in lines {
        match stacks.last_mut().filter(|stack| stack.height + line.height <= height) {
            Some(stack) => stack.put(0.0, stack.height, line),
            None => stacks.push(line),
        }
    }
    stacks
}

/// What goes under the heading on each page, with any solution that is printed under the puzzle.
fn bodies(press: &Press, article: &Article, side: Side, room: Room) -> Vec<Block> {
    let under = article.solution_under.as_deref().filter(|_| side == Side::Puzzle);
    let tallest = room.later - GUTTER;
    let key = under.map(|(caption, article)| Key { press, article, caption, tallest, text_width: press.measure });
    let mut tiles = key.map_or(Vec::new(), |key| key.tiles());
    let mut bodies = match &article.body {
        Body::Crossword(crossword, grid) => {
            let taste = match side {
                Side::Puzzle if press.is_box => &BOX,
                Side::Puzzle => &PAGE,
                Side::Solution if article.is_alone => &ANSWER_KEY,
                Side::Solution => &ANSWERS,
            };
            let foot = if tiles.len() == 1 { tiles.remove(0) } else { Block::default() };
            crossword::Setting { press, crossword, grid, side, taste, room }.set(foot)
        }
        Body::Ladder(ladder) => ladder::Setting { press, ladder, side, room }.set(),
    };
    for tile in tiles {
        let height = if bodies.len() == 1 { room.first } else { room.later };
        match bodies.last_mut().filter(|body| body.height + GUTTER + tile.height <= height) {
            Some(body) => body.put(0.0, body.height + GUTTER, tile),
            None => bodies.push(tile),
        }
    }
    bodies
}
