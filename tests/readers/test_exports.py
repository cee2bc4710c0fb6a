"""What independent readers get back from the exports: grid, numbering, clues and checksums."""

import html
import json
import subprocess
from pathlib import Path

import ipuz
import puz
import pytest
import yaml

from packs import slots, write_pack

WAYS = ["across", "down"]
GRIDS = {
    "open": ["CAB", "ORE", "WED"],
    "wide": ["#ABCD#E", "FGHIJKL", "MN#OPQ#"],
    "lattice": ["ABCDE", "F#G#H", "IJKLM", "N#O#P", "QRSTU"],
    "lone cells": ["####A", "BCD#E", "####F"],
    "one row": ["WORD"],
    "spanish": ["AÑO", "MUS", "ESA"],
    "ukrainian": ["ЇЖА", "ДУБ", "ЕКО"],
}
# A clue, and what it becomes in the formats that change it.
CLUES = [
    ("</script><script>alert(1)</script> &amp; & \"a\" 'b'", {}),
    ("“Hi” — café…", {"puz": '"Hi" -- café...'}),
    ("Smile 🙂 — “wide”", {}),
    ("Taxi\nfor hire", {"puz": "Taxi for hire", "xd": "Taxi\\for hire"}),
    ("a\u2028b", {"puz": "a b", "xd": "a\\b", "ipuz": "a\nb"}),
    ("a\0b", {"puz": "a b", "xd": "a b", "ipuz": "a b"}),
    ("~ this ~ THAT ~", {}),
    ("C:\\dos", {"xd": "C:＼dos"}),
    ("## Grid <!-- A2 ^Hint: no", {}),
    ("{*bold*} {![x.png]!}", {"xd": "｛*bold*} ｛![x.png]!}"}),
    (None, dict.fromkeys(["puz", "xd", "ipuz"], "(no clue)")),
]


def read_puz(path):
    puzzle = puz.read(path)  # Raises if any checksum is wrong.
    assert puzzle.tobytes() == path.read_bytes()
    assert puzzle.fill == "".join("." if cell == "." else "-" for cell in puzzle.solution)
    cells, numbering = puzzle.solution.replace(".", "#"), puzzle.clue_numbering()
    assert len(puzzle.clues) == len(numbering.across) + len(numbering.down)
    found = {
        way: [{"number": clue.number, "answer": clue.solution, "clue": clue.text} for clue in getattr(numbering, way)]
        for way in WAYS
    }
    rows = [cells[at : at + puzzle.width] for at in range(0, len(cells), puzzle.width)]
    circled = puzzle.markup().get_markup_squares() if puzzle.has_markup() else []
    found |= {"grid": rows, "circles": [list(divmod(cell, puzzle.width)) for cell in circled]}
    return found | {"title": puzzle.title, "author": puzzle.author, "copyright": puzzle.copyright, "note": puzzle.notes}


def from_html(text):
    text = text.replace("<br>", "\n")
    assert "<" not in text
    return html.unescape(text)


def read_ipuz(path):
    puzzle = ipuz.read(path.read_text(encoding="utf-8"))
    rows = ["".join(cell or "#" for cell in row) for row in puzzle["solution"]]
    # The package checks neither dimensions nor numbers.
    assert puzzle["dimensions"] == {"width": len(rows[0]), "height": len(rows)}
    labels, answers = [["#" if cell == "#" else 0 for cell in row] for row in rows], {}
    for way, number, y, x, answer in slots(rows):
        labels[y][x], answers[way, number] = number, answer
    circles = []
    for y, row in enumerate(puzzle["puzzle"]):
        for x, cell in enumerate(row):
            if isinstance(cell, dict):
                assert cell["style"] == {"shapebg": "circle"}
                circles.append([y, x])
                row[x] = cell["cell"]
            elif cell is None:
                row[x] = "#"
    assert puzzle["puzzle"] == labels
    assert puzzle["date"] == "01/02/2027"
    found = {
        way: [
            {"number": number, "answer": answers[way, number], "clue": from_html(clue)}
            for number, clue in puzzle["clues"][way.title()]
        ]
        for way in WAYS
    }
    found |= {"circles": circles, "copyright": puzzle.get("copyright", ""), "note": from_html(puzzle.get("notes", ""))}
    return found | {"grid": rows, "title": from_html(puzzle["title"]), "author": from_html(puzzle["author"])}


def read_with_node(path):
    found = json.loads(subprocess.check_output(["node", Path(__file__).with_name("read.js"), path]))
    assert found.pop("errors") == []
    for entry in found["across"] + found["down"]:
        assert entry.pop("cells") == entry["answer"]
        assert entry.pop("markup") == []
    meta = found.pop("meta")
    return found | {"title": meta["title"], "author": meta["author"], "copyright": meta.get("copyright", "")}


READERS = {"puz": read_puz, "ipuz": read_ipuz, "xd": read_with_node}


@pytest.fixture
def export(wordmill, tmp_path):
    def run(ending, name="mini"):
        wordmill("export", "--format", ending, "--to", "out")
        return tmp_path / f"out/2027-01-02-{name}.{ending}"

    return run


def expected(crossword, title="Daily"):
    heading = {"title": f"{title}: {crossword['id']}, 2027-01-02", "author": "A. Setter"}
    usual = heading | {"copyright": "", "note": "", "circles": []}
    return usual | {key: crossword[key] for key in ["grid", *WAYS, *usual] if key in crossword}


@pytest.mark.parametrize(
    ("ending", "grid"),
    [(ending, grid) for ending in READERS for grid in GRIDS if (ending, grid) != ("puz", "ukrainian")],
)
def test_grid_and_numbering(export, tmp_path, ending, grid):
    crossword = write_pack(tmp_path, GRIDS[grid])
    assert READERS[ending](export(ending)) == expected(crossword)


@pytest.mark.parametrize("ending", READERS)
@pytest.mark.parametrize(("clue", "changes"), CLUES)
def test_awkward_clue(export, tmp_path, ending, clue, changes):
    crossword = write_pack(tmp_path, clue=clue)
    crossword["across"][0]["clue"] = changes.get(ending, clue)
    assert READERS[ending](export(ending)) == expected(crossword)


@pytest.mark.parametrize("ending", READERS)
def test_awkward_title(export, tmp_path, ending):
    title = '<script> & "a"\n\n\n## Grid\0 ~ \\ 🙂'
    crossword = write_pack(tmp_path, title=title)
    written = title.replace("\0", " ").replace("\n", "\n" if ending == "ipuz" else " ")
    assert READERS[ending](export(ending)) == expected(crossword, written)


@pytest.mark.parametrize("ending", READERS)
@pytest.mark.parametrize("note", ["Mind the <circles> & café", "Smile 🙂"])
@pytest.mark.parametrize("template", ["design/lattice-5x5", "design/freeform-5x5"])
def test_credits_and_circles(export, tmp_path, ending, note, template):
    keys = {"title": "Round Trip", "author": "Guest", "copyright": "© 2027 A & B", "note": note, "template": template}
    crossword = write_pack(tmp_path, GRIDS["lattice"], keys=keys | {"circles": [[0, 0], [1, 2], [4, 3]]})
    assert READERS[ending](export(ending)) == expected(crossword)


def test_freeform_has_no_blocks_in_ipuz(export, tmp_path):
    write_pack(tmp_path, ["CAB", "O##", "W##"], keys={"template": "design/freeform-3x3"})
    assert ipuz.read(export("ipuz").read_text(encoding="utf-8"))["puzzle"][1] == [0, None, None]


def test_a_second_puz_reader_agrees(export, tmp_path):
    crossword = write_pack(tmp_path, GRIDS["wide"], clue="Café", keys={"copyright": "© Herald"})
    assert read_with_node(export("puz")) == expected(crossword)


def test_a_generated_15x15(wordmill, export, tmp_path):
    (tmp_path / "wordmill.yaml").write_text(
        "title: Daily\nauthor: A. Setter\nstart: 2027-01-02\npuzzles: {id: daily, kind: crossword, effort: 0}"
    )
    wordmill("generate", "--days", "1")
    path = tmp_path / "packs/2027-01-02.yaml"
    pack = yaml.safe_load(path.read_text(encoding="utf-8"))
    [crossword] = pack["puzzles"]
    # Which clues were drawn may change, and with them what each format does to them.
    for way in WAYS:
        for entry in crossword[way]:
            entry["clue"] = f"{entry['number']} {way}"
    path.write_text(json.dumps(pack))
    for ending, read in READERS.items():
        assert read(export(ending, "daily")) == expected(crossword)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda p: p.lock_solution(1234), "scrambled"),
        (lambda p: p.rebus().add_rebus_squares([0], "ART"), "rebus square (`ART`)"),
    ],
)
def test_features_that_puzpy_adds_are_named(wordmill, export, tmp_path, change, message):
    write_pack(tmp_path, ["ABCD", "EFGH", "IJKL", "MNOP"])
    path = export("puz")
    puzzle = puz.read(path)
    change(puzzle)
    puzzle.save(path)
    ran = wordmill("fill", path, "--keep-fill", check=False)
    assert (ran.returncode, message in ran.stderr, "checksum" in ran.stderr) == (2, True, False), ran.stderr
