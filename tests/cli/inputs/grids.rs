//! Grid files on the command line. The notations themselves are tested beside their parser.

use crate::common::{Ran, SIX, Sandbox};

fn fill(grid: &str) -> Ran {
    Sandbox::new().with("grid.txt", grid).with("six.txt", SIX).run("fill grid.txt --dict six.txt")
}

#[test]
fn the_usual_notations_need_no_warning() {
    for grid in
        ["ca.\n...\n...\n", "# from Orca\n3 3\nC[AE].\n...\n...\n", "C A _\n_ _ _\n_ _ _", "c,a,0\n0,0,0\n0,0,0\n"]
    {
        fill(grid).exits(0).prints_only("CAB\nORE\nWED\n");
    }
}

#[test]
fn guesses_are_reported() {
    fill("ca-\n...\nw--\n").exits(0).prints("CAB\n###\nWED").says("grid.txt: took `.` for a block");
    fill("Monday's mini\nCA.\n...\n...\n")
        .exits(0)
        .prints("CAB\nORE\nWED")
        .says("line 1: took `Monday's mini` for a title");
    fill("C,A,\n,,\n,,\n").exits(0).prints("CAB\nORE\nWED").says("took the blank cells for empty ones");
    fill("Cab\n...\n...\n").exits(0).prints("CAB\nORE\nWED").says("line 1: took `Cab` for a row");
}

#[test]
fn a_fault_names_the_file_and_the_line() {
    fill("...\n\n....\n...\n").exits(2).says("grid.txt: line 3: this row has 4 cells, but the others have 3");
    fill("...\n.7.\n...\n").exits(2).says("grid.txt: line 2: `7` is not a cell");
    fill("").exits(2).says("grid.txt: the grid is empty");
}
