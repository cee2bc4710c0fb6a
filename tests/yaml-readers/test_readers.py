"""PyYAML (YAML 1.1) and js-yaml (YAML 1.2) read the same strings from a pack."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import yaml

SEED = "18446744073709551557"
# Each of these, written bare, is something other than this string to one reader or both.
CLUES = {
    "YES": "On",
    "OFF": "1e3",
    "NULL": "2027-01-01",
    "TRUE": "12:30",
    "FALSE": "0o17",
    "NAN": "Café: “#1”, {a} \\ 🙂",
}
RECIPE = f"""
title: "No"
author: "~"
seed: {SEED}
start: 2027-01-01
blocklists: []
puzzles:
  - {{id: "null", kind: crossword, grids: grid.txt, dictionaries: words.txt, clues: clues.tsv}}
  - {{id: "007", kind: ladder, dictionaries: words.txt, letters: 2, steps: 3}}
"""
FILES = {
    "wordmill.yaml": RECIPE,
    "grid.txt": "\n#####\n".join(answer.ljust(5, "#") for answer in CLUES),
    "words.txt": "NO\nGO\nGA\nMA\n",
    "clues.tsv": "".join(f"{answer}\t{clue}\n" for answer, clue in CLUES.items()),
}


def generated_pack() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in FILES.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        subprocess.run([Path(os.environ["WORDMILL"]).resolve(), "generate", "--days", "1"], cwd=folder, check=True)
        return Path(folder, "packs", "2027-01-01.yaml").read_bytes()


def read_by_js_yaml(text: bytes) -> dict:
    script = Path(__file__).with_name("read.js")
    return json.loads(subprocess.run(["node", script], input=text, stdout=subprocess.PIPE, check=True).stdout)


class Readers(unittest.TestCase):
    def test_both_read_the_strings_that_were_put_in(self) -> None:
        text = generated_pack()
        pack = yaml.safe_load(text)
        self.assertEqual(read_by_js_yaml(text), pack)
        self.assertEqual([pack[key] for key in ("date", "seed", "title", "author")], ["2027-01-01", SEED, "No", "~"])
        crossword, ladder = pack["puzzles"]
        self.assertEqual([crossword["id"], ladder["id"]], ["null", "007"])
        self.assertEqual({entry["answer"]: entry["clue"] for entry in crossword["across"]}, CLUES)
        self.assertEqual(sorted(ladder["solution"]), ["GA", "GO", "MA", "NO"])


if __name__ == "__main__":
    unittest.main()
