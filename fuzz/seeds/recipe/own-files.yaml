# Every key of a format 1 recipe but `seeds`, which is in set.yaml.
title: The Format 1 Pack
author: The desk
seed: 18446744073709551557
start: 2027-01-01
timezone: America/New_York
generator: 1
blocklists: [blocks.txt]
puzzles:
  - id: mini
    kind: crossword
    grids: grids
    dictionaries: [words.txt]
    clues: [clues.tsv]
    min_score: 50
    max_glue: 1
    related_words: avoid
    require_clues: true
    effort: 1
    budget: 10000
    keep_letters: Ñ
    keep_fill: false
    fresh: {3: 1, 6: 2}
  - id: ladder
    kind: ladder
    letters: 3
    steps: 3..4
    dictionaries: [rungs.txt]
    min_score: 50
    fresh: 1
  - {id: ladder, kind: ladder, weekdays: [sat, sun], steps: 2}
  - {id: mini, kind: crossword, dates: [2027-01-01], theme: [AÑO, END], related_words: allow}
