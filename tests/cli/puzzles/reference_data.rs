//! Published facts and benchmark grids, from the reference data beside the checkout.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;
use wordmill::internal::{Algorithm, Graph, Grid, Lexicon, Searcher};

use super::ladder::ALGORITHMS;
use crate::common::{Ran, Sandbox, shared};

fn lexicon(name: &str) -> Lexicon {
    Lexicon::parse(&fs::read_to_string(shared(name)).unwrap()).unwrap()
}

fn run_with(dictionary: &str, arguments: &str, grid: &str) -> Ran {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(arguments);
    command.arg("--dict").arg(shared(dictionary));
    Ran::of(command, grid)
}

#[test]
#[ignore = "reads ../shared"]
fn the_graphbase_graph_has_its_published_shape() {
    let lexicon = lexicon("ladders/sgb-words.txt");
    let (graph, nodes) = (Graph::new(lexicon.shelf(5)), 0..lexicon.shelf(5).count() as u32);
    // Each word's component, as its least word and its size, and the distance to the farthest word.
    let spread = |start: u32| {
        let (mut depths, mut queue, mut next) = (vec![None; nodes.len()], vec![start], 0);
        depths[start as usize] = Some(0);
        while let Some(&node) = queue.get(next) {
            for &other in graph.neighbours(node) {
                if depths[other as usize].is_none() {
                    depths[other as usize] = depths[node as usize].map(|depth| depth + 1);
                    queue.push(other);
                }
            }
            next += 1;
        }
        ((queue.len(), *queue.iter().min().unwrap()), depths[*queue.last().unwrap() as usize].unwrap())
    };
    let (components, reaches): (BTreeSet<_>, BTreeSet<_>) = nodes.clone().map(spread).unzip();
    assert_eq!(nodes.len(), 5_757);
    assert_eq!(nodes.map(|node| graph.neighbours(node).len()).sum::<usize>(), 2 * 14_135);
    assert_eq!((components.len(), components.last().unwrap().0), (853, 4_493));
    assert_eq!(components.iter().filter(|component| component.0 == 1).count(), 671);
    assert_eq!(reaches.last(), Some(&29));
}

#[test]
#[ignore = "reads ../shared"]
fn the_graphbase_ladders_hold_under_every_algorithm() {
    let facts =
        [("chaos order", Some(12), Some(37)), ("nodes graph", Some(9), Some(2)), ("words graph", Some(7), Some(3))];
    let more = [
        ("black white", Some(7), Some(9)),
        ("tears smile", Some(6), Some(1)),
        ("pound marks", None, Some(0)),
        ("amigo signs", Some(29), None),
    ];
    for (ends, steps, ladders) in facts.into_iter().chain(more) {
        for algorithm in ALGORITHMS {
            let arguments = format!("ladder {ends} --json --all --algorithm {algorithm}");
            let ran = run_with("ladders/sgb-words.txt", &arguments, "");
            let found = if steps.is_some() { ran.json() } else { ran.exits(1).says("no ladder leads").json() };
            assert_eq!(found["steps"], json!(steps), "{ends} by {algorithm}");
            assert_eq!(found["shortest_ladders"], found["paths"].as_array().unwrap().len());
            assert!(ladders.is_none_or(|ladders| found["shortest_ladders"] == ladders), "{ends} by {algorithm}");
        }
    }
    let (lexicon, pairs) =
        (lexicon("ladders/sgb-words.txt"), fs::read_to_string(shared("ladders/sgb-pairs.tsv")).unwrap());
    let graph = Graph::new(lexicon.shelf(5));
    let mut searcher = Searcher::new(&graph);
    assert_eq!(pairs.lines().count(), 2_000);
    for pair in pairs.to_uppercase().lines() {
        let cells: Vec<&str> = pair.split('\t').collect();
        let node = |cell: usize| lexicon.find(cells[cell]).unwrap().index as u32;
        for algorithm in Algorithm::ALL {
            let path = searcher.search(algorithm, node(0), node(1)).path.unwrap();
            assert_eq!((path.len() - 1).to_string(), cells[2], "{pair} by {algorithm:?}");
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_standard_and_large_grids_fill() {
    let lexicon = lexicon("bench/cwl50.dict");
    let grids: Vec<_> =
        ["standard", "large"].iter().flat_map(|set| fs::read_dir(shared("bench/grids").join(set)).unwrap()).collect();
    assert_eq!(grids.len(), 20);
    for file in grids {
        let template = fs::read_to_string(file.unwrap().path()).unwrap();
        let filled = run_with("bench/cwl50.dict", "fill - --effort 1", &template).exits(0).into_stdout();
        assert_eq!(filled.replace(char::is_alphabetic, "."), template);
        let answers = Grid::from_rows(&filled.lines().collect::<Vec<_>>()).unwrap().answers();
        assert!(answers.iter().all(|answer| lexicon.find(answer).is_some()), "{filled}");
        assert_eq!(answers.iter().collect::<BTreeSet<_>>().len(), answers.len(), "{filled}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn counts_agree_with_other_programs() {
    for (name, fills) in [("5-cat", 10_755), ("6-q", 0), ("6-pack", 0), ("7-jukebox", 0), ("7-monster", 0)] {
        let grid = fs::read_to_string(shared(&format!("bench/grids/count/{name}.txt"))).unwrap();
        let run = |arguments| {
            let ran = run_with("bench/cwl50.dict", arguments, &grid);
            if fills == 0 { ran.exits(1).says("cannot be filled") } else { ran.exits(0) }
        };
        run("fill - --count").prints_only(&format!("{fills}\n"));
        run("fill - --effort 0").ignoring_other_stdout();
    }
}
