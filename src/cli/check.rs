//! `wordmill check`.

use super::Console;
use super::series_args::SeriesArgs;
use crate::error::{Error, Result};
use crate::pack::PackName;
use crate::series::PackRange;
use crate::series::check::{Checked, Comparison, Outcome, Part, Scope};
use crate::text::{counted, listed};

/// Regenerate the packs in memory, and explain any that differ
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill check             Exit 1 on drift, with a diff and its cause
  wordmill check --accept    Remake what drifted
  wordmill check --accept 2027-01-04..2027-01-10 mini
                             Remake only that part of it
  wordmill check --strict    Also exit 1 on rerolls, hand edits and the like")]
pub struct Check {
    /// Only a day, `seed-<seed>`, or a range A..B [default: every pack]
    #[arg(value_name = "PACKS")]
    range: Option<PackRange>,
    /// Only the puzzle with this id
    id: Option<String>,
    /// Remake the puzzles that drifted
    #[arg(long)]
    accept: bool,
    /// Also fail on puzzles that differ for an editor's reason
    #[arg(long)]
    strict: bool,
    /// With --accept, remake published and hand-edited puzzles that drifted too
    #[arg(long, requires = "accept")]
    force: bool,
    /// The seed that `generate --seed` was given in place of the recipe's
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<String>,
    #[command(flatten)]
    series: SeriesArgs,
}

#[derive(Default)]
struct Counts {
    packs: usize,
    same: usize,
    kept: usize,
    /// Among those kept.
    approved: usize,
    /// The pack and id of each other kept puzzle.
    unapproved: Vec<(PackName, String)>,
    drift: usize,
    damaged: usize,
}

impl Check {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut counts = Counts::default();
        let report = |name: &PackName, checked: &Checked| counts.report(name, checked, console);
        let scope = Scope { seed: self.seed.as_deref(), packs: self.range.as_ref(), id: self.id.as_deref() };
        let accepted = self.series.with(console, |series| match self.accept {
            true => series.accept(scope, self.force, report).map(Some),
            false => series.check(scope, report).map(|()| None),
        });
        let Counts { packs, same, kept, approved, unapproved, drift, damaged } = counts;
        let unreadable = || {
            Error::impossible(format!("{} cannot be read", counted(damaged, "pack")))
                .help("such a pack is never changed: mend it, or delete it and run `wordmill generate`")
        };
        let accepted = accepted.map_err(|error| {
            if damaged == 0 {
                return error;
            }
            console.error(&error);
            unreadable()
        })?;
        console.line(format!("checked {}: {same} same, {kept} kept, {drift} drifted", counted(packs, "pack")));
        if let Some(accepted) = &accepted {
            accepted.remade.iter().for_each(|name| console.line(format!("remade {name}")));
            accepted.removed.iter().for_each(|name| console.line(format!("removed {name}, which has no puzzle left")));
            accepted.refused.iter().for_each(|refusal| console.error(refusal));
        }
        let left = accepted.map_or(drift, |accepted| accepted.refused.len());
        if damaged > 0 {
            Err(unreadable())
        } else if left > 0 && self.accept {
            Err(Error::impossible(format!("left {} in place", counted(left, "drifted puzzle"))))
        } else if left > 0 {
            Err(Error::impossible(format!("drift in {}", counted(left, "place")))
                .help("if the change is wanted, run `wordmill check --accept`"))
        } else if self.strict && kept > approved {
            Err(self.strict_failure(kept - approved, &unapproved))
        } else {
            Ok(())
        }
    }

    fn strict_failure(&self, differences: usize, unapproved: &[(PackName, String)]) -> Error {
        let error =
            Error::impossible(format!("found {}, and --strict allows none", counted(differences, "kept difference")));
        let Ok(flags) = self.series.flags() else { return error };
        let command =
            |(name, id): &(PackName, String)| format!("`wordmill approve {name} {id}{}`", flags.for_pack(name));
        let commands: Vec<String> = unapproved.iter().map(command).collect();
        if commands.is_empty() {
            error
        } else {
            error.help(format!("it allows an approved one; run {}", listed(&commands)))
        }
    }
}

impl Counts {
    fn report(&mut self, name: &PackName, checked: &Checked, console: &Console) {
        self.packs += 1;
        if let Err(error) = checked {
            self.damaged += 1;
            console.line(format!("damaged: {}", error.message()));
        }
        for Comparison { part, outcome, cause, diff } in checked.iter().flatten() {
            let place = match part {
                Part::Puzzle(id) => format!("{name} {id}"),
                Part::Pack | Part::Heading => name.to_string(),
            };
            match outcome {
                Outcome::Same => self.same += 1,
                Outcome::Kept | Outcome::Approved => {
                    self.approved += usize::from(*outcome == Outcome::Approved);
                    if let (Outcome::Kept, Part::Puzzle(id)) = (outcome, part) {
                        self.unapproved.push((name.clone(), id.clone()));
                    }
                    self.kept += 1;
                    console.line(format!("{place}: kept: {cause}"));
                }
                Outcome::Drift => {
                    self.drift += 1;
                    console.line(format!("{place}: drift: {cause}\n{diff}").trim_end());
                }
            }
        }
    }
}
