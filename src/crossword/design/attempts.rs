//! Independent attempts on all threads, with the result that one thread would reach.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::random::Random;

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub number: usize,
    first_to_succeed: &'a AtomicUsize,
}

impl Attempt<'_> {
    /// Whether an earlier attempt has succeeded, so that this one may as well stop.
    pub fn is_outrun(self) -> bool {
        self.first_to_succeed.load(Ordering::Relaxed) < self.number
    }
}

/// The result of the first of `count` attempts that succeeds. Each has a random stream of its own.
pub fn first_success<T: Send>(
    count: usize,
    random: &mut Random,
    make: impl Fn(Attempt, &mut Random) -> Option<T> + Sync,
) -> Option<T> {
    let mut streams = random.fork();
    let queue = Mutex::new((0..count).map(|number| (number, streams.fork())));
    let first_to_succeed = &AtomicUsize::new(usize::MAX);
    let work = |_| loop {
        let (number, mut random) = queue.lock().ok()?.next()?;
        let attempt = Attempt { number, first_to_succeed };
        if attempt.is_outrun() {
            return None;
        }
        if let Some(made) = make(attempt, &mut random) {
            first_to_succeed.fetch_min(number, Ordering::Relaxed);
            return Some((number, made));
        }
    };
    let successes = (0..rayon::current_num_threads()).into_par_iter().filter_map(work);
    successes.min_by_key(|&(number, _)| number).map(|(_, made)| made)
}
