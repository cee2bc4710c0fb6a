//! Independent attempts on all threads, with the result that one thread would reach.

use rayon::prelude::*;

use crate::random::Random;

/// The result of the first of `count` attempts that succeeds. Each has a random stream of its own.
pub fn first_success<T: Send>(
    count: usize,
    random: &mut Random,
    attempt: impl Fn(usize, &mut Random) -> Option<T> + Sync,
) -> Option<T> {
    let mut streams = random.fork();
    let width = rayon::current_num_threads();
    (0..count).step_by(width).find_map(|first| {
        let batch: Vec<_> = (first..count.min(first + width)).map(|number| (number, streams.fork())).collect();
        batch.into_par_iter().find_map_first(|(number, mut random)| attempt(number, &mut random))
    })
}
