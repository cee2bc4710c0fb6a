//! The steps of a week, each with what the manual lets it change.

use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::Index;

use super::model::{FIRST_DAYS, LAST_DAY, Leave, Model, Place, Right, name_of};
use crate::series::desk::{Desk, date, file};

/// An action, and the entry that it is about. Most actions use only its puzzle.
#[derive(Clone, Debug)]
pub struct Step {
    action: Action,
    puzzle: Index,
    entry: Index,
    force: bool,
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Generate {
        days: usize,
    },
    EditByHand,
    Clue,
    Approve {
        is_wide: bool,
        undo: bool,
    },
    Reroll {
        is_wide: bool,
    },
    Ban {
        repair: bool,
    },
    Refill,
    /// Takes the entry out of the word list, so that its puzzles fail and the others drift.
    Unlist,
    Accept {
        is_wide: bool,
    },
    Tomorrow,
}

pub fn any_step() -> impl Strategy<Value = Step> {
    let rarely = || proptest::bool::weighted(0.25);
    let action = prop_oneof![
        1 => (FIRST_DAYS..=LAST_DAY).prop_map(|days| Action::Generate { days }),
        2 => Just(Action::EditByHand),
        3 => Just(Action::Clue),
        3 => (rarely(), rarely()).prop_map(|(is_wide, undo)| Action::Approve { is_wide, undo }),
        2 => rarely().prop_map(|is_wide| Action::Reroll { is_wide }),
        4 => any::<bool>().prop_map(|repair| Action::Ban { repair }),
        3 => Just(Action::Refill),
        2 => Just(Action::Unlist),
        3 => any::<bool>().prop_map(|is_wide| Action::Accept { is_wide }),
        1 => Just(Action::Tomorrow),
    ];
    (action, any::<Index>(), any::<Index>(), rarely()).prop_map(|(action, puzzle, entry, force)| Step {
        action,
        puzzle,
        entry,
        force,
    })
}

impl Step {
    pub fn take(&self, model: &mut Model) -> Leave {
        let place = *self.puzzle.get(&Vec::from_iter(model.puzzles.keys().copied()));
        let answer = self.entry.get(&model.puzzles[&place].words()).clone();
        let mut turn = Turn { model, place, answer, force: self.force, leave: Leave::default() };
        match self.action {
            Action::Generate { days } => turn.generate(days),
            Action::EditByHand => turn.edit_by_hand(),
            Action::Clue => turn.clue(),
            Action::Approve { is_wide, undo } => turn.approve(is_wide, undo),
            Action::Reroll { is_wide } => turn.reroll(is_wide),
            Action::Ban { repair } => turn.ban(repair),
            Action::Refill => turn.refill(),
            Action::Unlist => turn.unlist(),
            Action::Accept { is_wide } => turn.accept(is_wide),
            Action::Tomorrow => turn.model.today += 1,
        }
        turn.leave
    }
}

/// A step while it is taken.
struct Turn<'a> {
    model: &'a mut Model,
    place: Place,
    answer: String,
    force: bool,
    leave: Leave,
}

impl Turn<'_> {
    fn run(&mut self, command: &str) -> i32 {
        let (code, output) = self.model.run(command);
        self.leave.output = output;
        code
    }

    /// Runs a command that takes `--force`.
    fn run_forcible(&mut self, command: &str) -> i32 {
        self.run(&format!("{command}{}", if self.force { " --force" } else { "" }))
    }

    /// Runs a command, which must be refused just if it needs a `--force` that it lacks. Returns whether it succeeded.
    fn run_guarded(&mut self, command: &str, needs_force: bool) -> bool {
        let code = self.run_forcible(command);
        assert_eq!(code == 2, needs_force && !self.force, "{}", self.leave.output);
        code == 0
    }

    fn places(&self, is_among: impl Fn(Place) -> bool) -> Vec<Place> {
        self.model.puzzles.keys().copied().filter(|&place| is_among(place)).collect()
    }

    fn grant(&mut self, place: Place, right: Right) {
        self.leave.rights.insert(place, right);
    }

    fn generate(&mut self, days: usize) {
        assert_ne!(self.run(&format!("generate --days {days}")), 2, "{}", self.leave.output);
    }

    fn edit_by_hand(&mut self) {
        let puzzle = &self.model.puzzles[&self.place];
        let old = puzzle.entries().find(|entry| entry.answer == self.answer).unwrap().clue.clone().unwrap();
        let new = self.model.new_clue();
        let text = self.model.desk.read(&file(self.place.0));
        let (above, rest) = text.split_at(text.find(&format!("id: {:?}", self.place.1)).unwrap());
        self.model.desk.write(&file(self.place.0), above.to_owned() + &rest.replacen(&old, &new, 1));
        self.model.work.entry(self.place).or_default().is_approved = false;
        self.note_clue(new);
    }

    fn clue(&mut self) {
        let new = self.model.new_clue();
        let command = format!("clue {} {} {new}", name_of(self.place), self.answer);
        if self.run_guarded(&command, self.model.is_published(self.place)) {
            self.note_clue(new);
        }
    }

    fn note_clue(&mut self, clue: String) {
        self.model.work.entry(self.place).or_default().clues.insert(self.answer.clone(), clue);
        self.grant(self.place, Right::Amend(Vec::new()));
    }

    fn approve(&mut self, is_wide: bool, undo: bool) {
        let first_day = self.place.0;
        let (packs, places) = match is_wide {
            true => (format!("{}..", date(first_day)), self.places(|(day, _)| day >= first_day)),
            false => (name_of(self.place), vec![self.place]),
        };
        let code = self.run(&format!("approve {packs}{}", if undo { " --undo" } else { "" }));
        assert_eq!(code, 0, "{}", self.leave.output);
        for place in places {
            self.model.work.entry(place).or_default().is_approved = !undo;
            self.grant(place, Right::Approve);
        }
    }

    fn reroll(&mut self, is_wide: bool) {
        let (target, places) = match is_wide {
            true => (date(self.place.0), self.places(|(day, _)| day == self.place.0)),
            false => (name_of(self.place), vec![self.place]),
        };
        // A repair protects a puzzle too, which the model does not follow.
        let is_refused = !self.force && places.iter().any(|&place| self.model.is_protected(place));
        if self.run_forcible(&format!("reroll {target}")) == 0 {
            assert!(!is_refused, "{}", self.leave.output);
            places.into_iter().for_each(|place| self.grant(place, Right::Replace));
        }
    }

    fn ban(&mut self, repair: bool) {
        self.model.banned.insert(self.answer.clone());
        let code = self.run_forcible(&format!("ban {}{}", self.answer, if repair { " --repair" } else { "" }));
        for place in self.places(|place| !self.model.is_published(place)) {
            let mut shown = self.model.puzzles[&place].words();
            shown.retain(|word| self.model.banned.contains(word));
            if shown.is_empty() {
                continue;
            } else if !self.model.is_protected(place) || self.force && shown.contains(&self.answer) {
                self.grant(place, Right::Replace);
            } else if repair {
                self.grant(place, Right::Amend(shown));
            }
            let words = self.model.desk.puzzle(place.0, place.1).words();
            assert!(code != 0 || words.iter().all(|word| !self.model.banned.contains(word)), "{}", self.leave.output);
        }
    }

    fn refill(&mut self) {
        let command = format!("refill {} {}", name_of(self.place), self.answer);
        if self.run_guarded(&command, self.model.is_published(self.place)) {
            let words = self.model.desk.puzzle(self.place.0, self.place.1).words();
            assert!(!words.contains(&self.answer), "{}", self.leave.output);
            let at_risk = if self.force { self.model.puzzles[&self.place].words() } else { vec![self.answer.clone()] };
            self.model.work.entry(self.place).or_default().is_refilled = true;
            self.grant(self.place, Right::Amend(at_risk));
        }
    }

    fn unlist(&mut self) {
        let desk = &self.model.desk;
        desk.write("words.txt", desk.read("words.txt").replace(&format!("{}\n", self.answer), ""));
    }

    fn accept(&mut self, is_wide: bool) {
        let (first_day, own_id) = self.place;
        let part = if is_wide { String::new() } else { format!("{}.. {own_id}", date(first_day)) };
        assert_ne!(self.run_forcible(&format!("check --accept {part}")), 2, "{}", self.leave.output);
        for place in self.places(|(day, id)| is_wide || day >= first_day && id == own_id) {
            let has_drifted = self.leave.output.contains(&format!("{}: drift", name_of(place)));
            if has_drifted && (self.force || !self.model.is_protected(place)) {
                self.grant(place, Right::Replace);
            }
        }
    }
}
