//! `wordmill verify`.

use std::collections::BTreeSet;

use super::Console;
use super::series_args::SeriesArgs;
use crate::error::{Error, Result};
use crate::series::verify::Runway;
use crate::series::{Observer, Series};
use crate::text::counted;

/// Runs of missing days up to this long are named day by day.
const NAMED_RUN: usize = 31;

/// Check every pack against the rules
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill verify              Exit 1 if a pack is damaged or breaks a rule
  wordmill verify --ahead 7    Also exit 1 unless the coming week is queued")]
pub struct Verify {
    /// Also fail on a missing day up to today + N
    #[arg(long, value_name = "N")]
    ahead: Option<u64>,
    /// Also fail on a queued puzzle that is not approved
    #[arg(long)]
    approved: bool,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Verify {
    pub fn run(self, console: &Console) -> Result<()> {
        self.series.with(console, |series| {
            let missing = self.ahead.map(|ahead| series.missing_days(ahead)).transpose()?.unwrap_or_default();
            let mut faults = 0_usize;
            let mut banned = BTreeSet::new();
            let mut is_protected = false;
            let names = series.names()?;
            let supplies = series.supplies()?;
            let packs = series.verify(&supplies, |finding| {
                faults += usize::from(finding.fails);
                is_protected |= finding.fails && finding.is_protected;
                banned.extend(finding.banned_word.filter(|_| finding.fails));
                if finding.fails { console.line(finding.message) } else { console.warn(&finding.message) }
            })?;
            for run in missing.chunk_by(|day, next| day.plus(1) == *next) {
                match run {
                    [first, .., last] if run.len() > NAMED_RUN => console.line(format!("{first} to {last}: missing")),
                    _ => run.iter().for_each(|day| console.line(format!("{day}: missing"))),
                }
            }
            if self.ahead.is_some() {
                series.runways(&supplies)?.iter().for_each(|runway| console.line(describe(runway)));
            }
            let unapproved = if self.approved { unapproved(series)? } else { Vec::new() };
            unapproved.iter().for_each(|sentence| console.line(sentence));
            let (found, packs) = (counted(faults, "fault"), counted(packs, "pack"));
            // A path that cannot be quoted is left for the user to add.
            let flags = self.series.flags().map(|flags| flags.for_pack(&names[0])).unwrap_or_default();
            let cure = cure(banned, is_protected, &flags);
            match (faults, missing.len()) {
                (0, 0) if !unapproved.is_empty() => {
                    Err(Error::impossible(format!("found {}", counted(unapproved.len(), "unapproved puzzle")))
                        .help("run `wordmill approve` on what you have read"))
                }
                (0, 0) => {
                    console.line(format!("verified {packs}"));
                    Ok(())
                }
                (0, days) => Err(Error::impossible(format!("no pack for {}", counted(days, "day")))
                    .help(format!("run `wordmill generate --ahead {}`", self.ahead.unwrap_or_default()))),
                (_, 0) => Err(Error::impossible(format!("found {found} in {packs}")).help(cure)),
                (_, days) => Err(Error::impossible(format!(
                    "found {found} in {packs}, and no pack for {}",
                    counted(days, "day")
                ))
                .help(cure)),
            }
        })
    }
}

/// What to do about the faults. `check` holds a puzzle only to the bans that it was made under.
fn cure(banned: BTreeSet<String>, is_protected: bool, flags: &str) -> String {
    if banned.is_empty() {
        return "mend the pack, or replace the puzzle with `wordmill reroll` or `wordmill check --accept`".to_owned();
    }
    let words = Vec::from_iter(banned).join(" ");
    if is_protected {
        return format!(
            "run `wordmill ban {words} --repair{flags}` to refill round a banned word and keep the edits; \
             with --force, it replaces what cannot be refilled"
        );
    }
    format!("run `wordmill ban {words}{flags}` to replace what shows a banned word, or add --repair to refill round it")
}

/// A damaged pack has been reported as a fault.
fn unapproved(series: &Series) -> Result<Vec<String>> {
    let queued = series.names()?.into_iter().filter(|name| !series.is_published(name));
    Ok(queued.flat_map(|name| series.unapproved(&name, |_| true).unwrap_or_default()).collect())
}

fn describe(Runway { id, what, first_return }: &Runway) -> String {
    match first_return {
        Some(day) => format!("{id}: its {what} are used up by {day}; from then on the longest rested returns"),
        None => format!("{id}: its {what} last for more than five years"),
    }
}
