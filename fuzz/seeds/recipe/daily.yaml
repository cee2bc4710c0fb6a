generator: 2
title: The Daily Pack
copyright: © 2027 The Example Herald
seed: k3f9x2
start: 2027-01-01
timezone: America/New_York
puzzles:
  - id: daily
    kind: crossword
    design: {size: 15, words: 74..78}
    themes: [builtin, house-themes.yaml]
    difficulty: easy
    require_clues: true
    fresh: {3: 7, 6: 60}
    fresh_clues: 365
  - {id: daily, kind: crossword, weekdays: [fri, sat], themes: [], design: {words: 68..72}, difficulty: hard}
  - {id: daily, kind: crossword, dates: [12-25], note: Merry Christmas}
  - {id: ladder, kind: ladder, pairs: [builtin], steps: 4..6, fresh: 90}
