"""The JSON Schemas agree with the program: on what it writes, and on what it accepts."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from packs import slots, write_pack

ROOT = Path(__file__).parents[2]
PACK, BUNDLE, RECIPE = (
    Draft202012Validator(json.loads((ROOT / f"docs/schemas/{name}.json").read_text(encoding="utf-8")))
    for name in ["pack", "bundle", "recipe"]
)


def top(keys):
    return f"{{{keys}, puzzles: [{{id: a, kind: ladder}}]}}"


def crossword(keys):
    return f"puzzles: [{{id: a, kind: crossword, {keys}}}]"


def ladder(keys):
    return f"puzzles: [{{id: a, kind: ladder, {keys}}}]"


def second(recipe):
    return f"generator: 2\n{recipe}"


ACCEPTED = [
    top("copyright: The Herald, generator: 2, unique: true, seeds: 1..5"),
    crossword("title: The Mini, author: Us, copyright: Ours, note: Enjoy, enumerations: false"),
    second(crossword("design: {size: 15, words: 74..78, style: American}, themes: [builtin], difficulty: Easy")),
    second(crossword("feature: {from: a.tsv, at_least: 2, fresh: 30}, pool: all, fresh_clues: 365, seeds: 3..9")),
    second(ladder("pairs: builtin, difficulty: hard, dates: [12-25, easter, 4th thu of nov]")),
    "puzzles: {id: 7, kind: Crossword}",
    top("title: 1984, author: null, seed: 42, start: 2027/1/5, timezone: America/New_York, generator: 1"),
    top("start: 2027-01-05, blocklists: builtin"),
    top("blocklists: []"),
    top("seeds: 1..20"),
    top("site: {logo: a.SVG, accent: '#b3202c', css: a.css, url: 'https://example.com/a', description: A, archive: a}"),
    top("seeds: [1, 'a, b', 3..=4], seed: null"),
    crossword("grids: [builtin:mini, own], dictionaries: a.txt, clues: [], min_score: -5, max_glue: 4"),
    crossword("related_words: Allow, require_clues: 'yes', keep_fill: false, effort: 0, budget: 1000"),
    crossword("fresh: {3: 7, 6: 60}, keep_letters: Ñ, theme: [SILENT NIGHT], letters: null"),
    crossword("fresh: 30, keep_letters: [Ä, Ö], dates: 2027-12-25"),
    ladder("letters: 5, steps: 4..6, fresh: 90, weekdays: [sat, Sunday, THURS., tues]"),
    ladder("steps: 4-6"),
    ladder("fresh: 1_000, steps: 4.0, min_score: '50', letters: '4'"),
    ladder("fresh: '1_000', steps: '4.0', min_score: '-5', letters: 4.0"),
    ladder("fresh: 30.0, steps: 9..10, min_score: 0x32"),
    ladder("weekdays: 'sat, sun', dates: '2027-12-25, 2027-12-26', steps: 4..4"),
    crossword("fresh: {3: '7', 6: 60.0}, max_glue: '2', effort: 1.0, budget: '10_000'"),
    top("seeds: 0x10, generator: '2'"),
    top("seeds: [6-4, 19..20]"),
    ladder("steps: 7, weekdays: mon, dates: [2027-12-25]"),
]
REFUSED = [
    second(crossword("design: {side: 15}")),
    second(crossword("difficulty: fiendish")),
    second(crossword("pairs: builtin")),
    second(ladder("themes: builtin")),
    "title: No puzzles",
    "puzzles: []",
    "puzzles: [{id: a}]",
    "puzzles: [{id: A/b, kind: ladder}]",
    "puzzles: [{id: a, kind: sudoku}]",
    top("titel: x"),
    top("title: [x]"),
    top("start: 01/05/2027"),
    top("seeds: 1..3, seed: x"),
    top("seeds: 1..3, start: 2027-01-01"),
    top("seeds: [../x]"),
    top("seeds: []"),
    top("generator: -1"),
    top("site: {accent: null}"),
    top("site: {logo: a.pdf}"),
    top("site: {url: example.com}"),
    crossword("grid: x"),
    crossword("steps: 5"),
    crossword("dictionaries: []"),
    crossword("related_words: never"),
    crossword("require_clues: maybe"),
    crossword("min_score: high"),
    crossword("fresh: {long: 7}"),
    crossword("fresh: 36601"),
    ladder("theme: [X]"),
    ladder("fresh: {3: 7}"),
    ladder("letters: 65"),
    ladder("steps: 0"),
    ladder("steps: 6..4"),
    ladder("steps: 10-9"),
    ladder("steps: 4.5"),
    ladder("letters: '65'"),
    ladder("fresh: '36_601'"),
    ladder("weekdays: 'sat, sum'"),
    ladder("weekdays: 'sat,'"),
    ladder("weekdays: ['sat, sun']"),
    crossword("max_glue: '-1'"),
    crossword("theme: 'A, B'"),
    second(crossword("design: {words: 78..74}")),
    second(crossword("design: {words: 80..74}")),
    top("seeds: 6..4"),
    ladder("steps: 4 to 6"),
    ladder("weekdays: mo"),
    ladder("weekdays: [monkey]"),
]


def as_json(text):
    """YAML as an editor sees it, with dates and keys as strings."""
    return json.loads(json.dumps(yaml.safe_load(text), default=str))


@pytest.mark.parametrize("validator", [PACK, BUNDLE, RECIPE])
def test_schema_is_a_schema(validator):
    Draft202012Validator.check_schema(validator.schema)


@pytest.mark.parametrize("recipe", ACCEPTED + REFUSED)
def test_schema_and_program_judge_a_recipe_alike(wordmill, tmp_path, recipe):
    (tmp_path / "wordmill.yaml").write_text(recipe, encoding="utf-8")
    write_pack(tmp_path)
    ran = wordmill("export", "--format", "json", "--to", "out", check=False)
    is_read = "wordmill.yaml: " not in ran.stderr
    assert (is_read, RECIPE.is_valid(as_json(recipe))) == (recipe in ACCEPTED,) * 2, ran.stderr


@pytest.mark.parametrize(
    ("file", "starts", "schema"),
    [
        ("mod.rs", ["struct Keys {"], RECIPE.schema),
        ("entry.rs", ["struct Entry {", "\nentry_keys! {"], RECIPE.schema["$defs"]["puzzle"]),
    ],
)
def test_schema_has_every_key_of_the_recipe(file, starts, schema):
    source = (ROOT / "src/series/recipe" / file).read_text(encoding="utf-8")
    fields = "".join(source.split(start)[1].split("}")[0] for start in starts)
    assert set(re.findall(r"^ +(?:pub\S* )?(\w+):", fields, re.MULTILINE)) == set(schema["properties"])


def test_a_new_recipe_is_valid(wordmill, tmp_path):
    wordmill("init")
    RECIPE.validate(as_json((tmp_path / "wordmill.yaml").read_text(encoding="utf-8")))


@pytest.mark.parametrize("which", [["--days", "1"], ["--seeds", "1"]])
def test_a_generated_pack_is_valid_only_as_exported(wordmill, tmp_path, which):
    recipe = "puzzles: [{id: mini, kind: crossword, grids: builtin:mini}, {id: ladder, kind: ladder}]"
    (tmp_path / "wordmill.yaml").write_text(recipe)
    wordmill("generate", *which)
    wordmill("export", "--format", "json", "--to", "out")
    [stored], [written] = (tmp_path / "packs").glob("*.yaml"), (tmp_path / "out").iterdir()
    pack, exported = as_json(stored.read_text(encoding="utf-8")), json.loads(written.read_bytes())
    PACK.validate(exported)
    assert not PACK.is_valid(exported | {"seed": pack.pop("seed")})
    assert not PACK.is_valid(pack)
    for puzzle in pack["puzzles"]:
        del puzzle["provenance"]
    assert exported == pack


def test_a_missing_clue_and_another_script_are_valid(wordmill, tmp_path):
    write_pack(tmp_path, ["ЇЖА", "ДУБ", "ЕКО"], clue=None)
    wordmill("export", "--format", "json", "--to", "out")
    PACK.validate(json.loads((tmp_path / "out/2027-01-02.json").read_bytes()))


def test_a_bundle_is_the_packs_with_positions(wordmill, tmp_path):
    texts = dict.fromkeys(["title", "author", "copyright", "note"], "Text")
    rows = ["#ABCD#E", "FGHIJKL", "MN#OPQ#"]
    write_pack(tmp_path, rows, keys=texts | {"circles": [[0, 1]], "theme": {"id": "a", "entries": ["ABCD"]}})
    wordmill("export", "--format", "json", "--to", "out")
    wordmill("export", "--format", "json", "--to", "out", "--bundle")
    pack, bundle = (json.loads((tmp_path / f"out/{name}.json").read_bytes()) for name in ["2027-01-02", "bundle"])
    PACK.validate(pack)
    BUNDLE.validate(bundle)
    assert not BUNDLE.is_valid(bundle | {"packs": [pack]})
    for way, number, row, column, _ in slots(rows):
        [entry] = (entry for entry in pack["puzzles"][0][way] if entry["number"] == number)
        entry |= {"row": row, "column": column}
    assert bundle["packs"] == [pack]
    assert {"CAT", "COT", "DOG"} <= set(bundle["words"]["ladder"])


def test_the_two_schemas_describe_puzzles_alike():
    for name in ["crossword", "ladder"]:
        assert BUNDLE.schema["$defs"][name] == PACK.schema["$defs"][name]
