//! What a search has spent, and when it gives up. Neither ever looks at a clock.

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub decisions: u64,
    pub dead_ends: u64,
    pub fills: u64,
    /// The effort of propagation, in a unit that depends on no kernel or data structure.
    pub work: u64,
}

impl Tally {
    /// The ends of the search tree that were reached.
    pub fn leaves(&self) -> u64 {
        self.dead_ends + self.fills
    }
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.decisions += other.decisions;
        self.dead_ends += other.dead_ends;
        self.fills += other.fills;
        self.work += other.work;
    }
}

/// When a search gives up.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    dead_ends: u64,
    work: u64,
}

impl Budget {
    pub const UNLIMITED: Self = Self::of(u64::MAX);
    /// Five million dead ends, and fewer where large open areas make each one costly.
    pub const DEFAULT: Self = Self { dead_ends: 5_000_000, work: 13_000_000_000 };

    pub const fn of(dead_ends: u64) -> Self {
        Self { dead_ends, work: u64::MAX }
    }

    /// The same budget divided among `parts` searches.
    pub const fn part(self, parts: u64) -> Self {
        Self { dead_ends: self.dead_ends / parts, work: self.work / parts }
    }

    pub const fn dead_ends(self) -> u64 {
        self.dead_ends
    }

    /// The dead ends that are left, if each takes as much work as those so far.
    pub(super) fn left(self, spent: &Tally) -> u64 {
        let work_each = (spent.work / spent.dead_ends.max(1)).max(1);
        let affordable = self.work.saturating_sub(spent.work) / work_each;
        self.dead_ends.saturating_sub(spent.dead_ends).min(affordable)
    }

    pub(super) fn is_spent(self, spent: &Tally) -> bool {
        self.left(spent) == 0
    }
}
