//! The points of the small charts. Places are percentages from the top left of a plot.

use serde::Serialize;

use super::reviewed::Reviewed;
use crate::difficulty::Difficulty;

/// The scale of scores starts and ends at multiples of this.
const SCORE_STEP: f64 = 2.0;

/// The fill score and difficulty, by day, of the puzzles with one id.
#[derive(Serialize)]
pub struct Trend {
    id: String,
    is_crossword: bool,
    /// The scores at the bottom, middle and top of the plot, if any puzzle has a score.
    scale: Option<[i64; 3]>,
    /// The width of a day.
    pitch: f64,
    points: Vec<Point>,
}

#[derive(Serialize)]
struct Point {
    anchor: String,
    name: String,
    x: f64,
    score: Option<f64>,
    y: Option<f64>,
    difficulty: Difficulty,
}

/// One for each id, in the order in which they first appear.
pub fn trends(packs: &[Reviewed]) -> Vec<Trend> {
    let (mut trends, pitch) = (Vec::<Trend>::new(), 100.0 / packs.len() as f64);
    for (index, pack) in packs.iter().enumerate() {
        for card in &pack.cards {
            let point = Point {
                anchor: card.anchor.clone(),
                name: pack.name.clone(),
                x: rounded(pitch * (index as f64 + 0.5)),
                score: card.mean_score,
                y: None,
                difficulty: card.difficulty,
            };
            match trends.iter_mut().find(|trend| trend.id == card.id) {
                Some(trend) => trend.points.push(point),
                None => trends.push(Trend {
                    id: card.id.clone(),
                    is_crossword: card.is_crossword,
                    scale: None,
                    pitch: rounded(pitch),
                    points: vec![point],
                }),
            }
        }
    }
    trends.iter_mut().for_each(Trend::fit_scale);
    trends
}

impl Trend {
    fn fit_scale(&mut self) {
        let scores = || self.points.iter().filter_map(|point| point.score);
        let Some((least, most)) = scores().reduce(f64::min).zip(scores().reduce(f64::max)) else { return };
        let low = (least / SCORE_STEP).floor() * SCORE_STEP;
        let high = (most / SCORE_STEP).floor() * SCORE_STEP + SCORE_STEP;
        self.scale = Some([low, (low + high) / 2.0, high].map(|score| score as i64));
        for point in &mut self.points {
            point.y = point.score.map(|score| rounded(100.0 * (high - score) / (high - low)));
        }
    }
}

fn rounded(percentage: f64) -> f64 {
    (percentage * 1000.0).round() / 1000.0
}
