//! Ladder queries on a built graph: their time, and the words that each algorithm expands.

use std::hint::black_box;
use std::time::Instant;

use pathfinding::directed::bfs::bfs_bidirectional;
use wordmill::internal::{Algorithm, Graph, Lexicon, Searcher};

use crate::Options;
use crate::measure::{figure, header, mean};

/// Rounds over all pairs, of which the quickest counts.
const ROUNDS: usize = 9;

pub fn queries(options: &Options) {
    let read = |name: &str| {
        std::fs::read_to_string(options.data.join("ladders").join(name)).expect("the ladder data").to_uppercase()
    };
    let lexicon = Lexicon::parse(&read("sgb-words.txt")).expect("a word list");
    let pair = |line: &str| {
        let mut cells = line.split('\t');
        let mut node = || Some(lexicon.find(cells.next()?)?.index as u32);
        Some((node()?, node()?, cells.next()?.parse::<usize>().ok()?))
    };
    let pairs: Vec<_> = read("sgb-pairs.tsv").lines().filter_map(pair).collect();
    let graph = Graph::new(lexicon.shelf(5));
    let lists: Vec<Vec<u32>> =
        (0..lexicon.shelf(5).count() as u32).map(|node| graph.neighbours(node).to_vec()).collect();
    let mut searcher = Searcher::new(&graph);

    let time = |search: &mut dyn FnMut(u32, u32) -> Option<Vec<u32>>| {
        let round = |_| {
            let start = Instant::now();
            for &(from, to, steps) in &pairs {
                assert_eq!(black_box(search(from, to)).map(|path| path.len()), Some(steps + 1));
            }
            start.elapsed().as_secs_f64() * 1e6 / pairs.len() as f64
        };
        (0..ROUNDS).map(round).fold(f64::INFINITY, f64::min)
    };
    let next = |node: &u32| lists[*node as usize].iter().copied();
    let theirs = time(&mut |from, to| bfs_bidirectional(&from, &to, next, next));
    let own = time(&mut |from, to| searcher.search(Algorithm::Bidirectional, from, to).path);
    header("wordmill µs | pathfinding µs | Ratio");
    println!("| {} |\n", [own, theirs, theirs / own].map(figure).join(" | "));

    header("Steps | Pairs | Bidirectional BFS | BFS | A* | Bidirectional A* | BFS / bidirectional BFS");
    for (first, last) in [(1, 4), (5, 6), (7, 8), (9, 10), (11, 13), (14, 29), (1, 29)] {
        let band: Vec<_> = pairs.iter().filter(|pair| (first..=last).contains(&pair.2)).collect();
        let visited = Algorithm::ALL
            .map(|algorithm| mean(band.iter().map(|pair| searcher.search(algorithm, pair.0, pair.1).visited as f64)));
        let cells = visited.map(|visited| format!("{visited:.0}")).join(" | ");
        println!("| {first} to {last} | {} | {cells} | {} |", band.len(), figure(visited[1] / visited[0]));
    }
}
