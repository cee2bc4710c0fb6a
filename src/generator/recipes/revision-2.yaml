# A wordmill recipe. Paths are relative to this file.
# The generator revision. With it, every later release makes the same puzzles.
generator: 2
title: The Daily Pack
# author: Your Name
# copyright: © 2027 Your Paper

# The seed decides every puzzle, so keep it private.
# seed: wordmill
# The first day. Without it, the series starts at its first pack, or today.
# start: 2027-01-01
# The zone in which "today" rolls over. The default is UTC.
# timezone: America/New_York
# Words that never appear, in an answer or in a clue.
# blocklists: [builtin, house-blocks.txt]

puzzles:
  - id: mini
    kind: crossword
    grids: builtin:mini        # or a file, a folder, or a list of these
    difficulty: easy
    require_clues: true        # fill only with entries that have a clue
    pool: crosswords           # a pool shares no answer on a day, and rests its clues together
    fresh: {3: 30}             # an entry of 3 or more letters stays away for 30 days
    fresh_clues: 365           # an answer does not return with the same clue for a year

  - id: daily
    kind: crossword
    design: {size: 15, words: 72..78}   # a new grid each day; or `grids: builtin:standard`
    themes: [builtin]                   # add your own: [builtin, house-themes.yaml]
    difficulty: easy
    # dictionaries: [builtin:crossword, house-words.txt]
    # clues: [builtin, house-clues.tsv]
    # feature: {from: local-words.tsv, at_least: 1, fresh: 30}
    min_score: 50
    max_glue: 4                # entries allowed from 10 points below min_score
    require_clues: true
    pool: crosswords
    fresh: {3: 5, 5: 14, 6: 60, 8: 365}
    fresh_clues: 365
    effort: 4                  # more finds livelier entries, and takes longer

  - id: ladder
    kind: ladder
    pairs: [builtin]           # linked ends, with a caption
    steps: 4                   # or a range, such as 4..6
    fresh: 90                  # neither end word returns as an end for 90 days

  # An entry with weekdays or dates replaces keys of the one with its id, on those days.
  - {id: daily, kind: crossword, weekdays: [wed, thu, sun], difficulty: medium}
  - {id: daily, kind: crossword, weekdays: [fri, sat], difficulty: hard, themes: [], design: {size: 15, words: 68..72}}
  # - {id: daily, kind: crossword, weekdays: sun, design: {size: 21}}
  # - {id: daily, kind: crossword, dates: [12-25], note: Merry Christmas}
  - {id: ladder, kind: ladder, weekdays: [wed, thu], steps: 5}
  - {id: ladder, kind: ladder, weekdays: [fri, sun], steps: 6..7}
  - {id: ladder, kind: ladder, weekdays: sat, steps: 7..8}
