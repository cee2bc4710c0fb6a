//! Asking before a change, where the command line would want `--force` or take an approval away.

use super::refusal::Refusal;
use super::workplace::Visit;
use crate::series::Intent;
use crate::series::edit::Address;

/// Fails with the question to put to the editor, if there is one and they have not yet `agreed`.
/// No question is put about a version that they have not seen.
pub fn check(visit: &Visit, at: Address, intent: Intent, agreed: bool) -> Result<(), Refusal> {
    let series = visit.series();
    let stored = series.folder.read(at.name)?;
    visit.sitting.check_seen(at.name, &stored)?;
    let puzzle = stored.pack.puzzle(at.id);
    let protection = series.protection(at.name, puzzle);
    let loses_edits = protection.is_edited && intent == Intent::Replace;
    let facts = [
        (protection.is_published(), "This puzzle is published, so readers may have seen it."),
        (protection.is_approved, "It is approved, and a change takes the approval away."),
        (loses_edits, "It was edited, and that work goes with it."),
    ];
    let facts: Vec<String> = facts.into_iter().filter(|&(holds, _)| holds).map(|(_, fact)| fact.to_owned()).collect();
    if agreed || facts.is_empty() {
        return Ok(());
    }
    let losses = puzzle.filter(|_| loses_edits).map(|puzzle| puzzle.edits()).unwrap_or_default();
    Err(Refusal::Ask { facts, losses })
}
