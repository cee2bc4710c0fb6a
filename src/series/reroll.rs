//! `reroll`: replacing single puzzles, and leaving every other byte alone.

use super::context::Series;
use super::history::History;
use super::order::Order;
use super::protection::Intent;
use super::supplies::Supplies;
use super::transaction::Draft;
use crate::error::{Error, Result};
use crate::pack::PackName;

impl Series<'_> {
    /// Replaces one puzzle of a pack, or all of them, with the next take. Returns their ids.
    pub fn reroll(&self, name: &PackName, id: Option<&str>, force: bool) -> Result<Vec<String>> {
        self.names()?;
        let (transaction, supplies) = self.begin_making()?;
        let mut draft = transaction.open(name)?;
        let ids: Vec<String> = match id {
            Some(id) => vec![draft.puzzle(id)?.id.clone()],
            None => draft.pack().puzzles.iter().map(|puzzle| puzzle.id.clone()).collect(),
        };
        for id in &ids {
            draft.permit(id, Intent::Replace, force)?;
        }
        let mut archive = self.archive(&self.names()?);
        let history = archive.visit(std::slice::from_ref(name));
        for id in &ids {
            let take = draft.puzzle(id)?.provenance.take.saturating_add(1);
            draft.remake(&supplies, history, id, take, force)?;
        }
        transaction.commit(draft)?;
        Ok(ids)
    }
}

impl Draft<'_> {
    /// Replaces a puzzle with another that fits among the days on both sides.
    pub(super) fn remake(
        &mut self,
        supplies: &Supplies,
        history: &History,
        id: &str,
        take: u32,
        force: bool,
    ) -> Result<()> {
        self.permit(id, Intent::Replace, force)?;
        let name = self.pack().name();
        history.check_window(&name)?;
        let job = supplies
            .job(&name, id)
            .ok_or_else(|| Error::input(format!("the recipe has no puzzle `{id}` for {name}")))?;
        let order = Order { take, ..supplies.order(job, history, &name, self.pack()) };
        let puzzle = order.replace(Some(self.puzzle(id)?))?;
        self.put(puzzle, force)
    }
}
