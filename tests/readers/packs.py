"""Packs for the checks, numbered by code that shares nothing with wordmill."""

import json

ROWS = ["CAB", "ORE", "WED"]
LADDER = {
    "id": "ladder",
    "kind": "ladder",
    "difficulty": "hard",
    "start": "CAT",
    "end": "COG",
    "steps": 2,
    "solution": ["CAT", "COT", "COG"],
    "shortest_ladders": 1,
}


def slots(rows):
    """Yields (direction, number, row, column, answer) for each run of two or more cells."""
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    number = 1
    for y, row in enumerate(rows):
        for x in range(len(row)):
            lines = [("across", row, x), ("down", columns[x], y)]
            runs = [(way, line[at:].split("#")[0]) for way, line, at in lines if at == 0 or line[at - 1] == "#"]
            runs = [(way, number, y, x, answer) for way, answer in runs if len(answer) > 1]
            yield from runs
            number += bool(runs)


def write_pack(folder, rows=ROWS, clue="Taxi", title="Daily", keys=None):
    """Writes a pack for 2027-01-02 whose crossword has the first clue `clue` and any other `keys`, and returns that."""
    crossword = {"id": "mini", "kind": "crossword", "difficulty": "easy", "grid": rows, "across": [], "down": []}
    crossword |= keys or {}
    for index, (way, number, _, _, answer) in enumerate(slots(rows)):
        crossword[way].append({"number": number, "answer": answer, "clue": f"{number} {way}" if index else clue})
    pack = {"format": 1, "date": "2027-01-02", "seed": "s", "title": title, "author": "A. Setter"}
    text = json.dumps(pack | {"puzzles": [crossword, LADDER]}, ensure_ascii=False)
    (folder / "packs").mkdir()
    # YAML takes these for line ends unless they are escaped.
    (folder / "packs/2027-01-02.yaml").write_text(text.replace("\u2028", "\\u2028"), encoding="utf-8")
    return crossword
