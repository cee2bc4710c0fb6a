# A wordmill recipe. Paths are relative to this file.
title: The Daily Pack
# author: Your Name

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
    require_clues: true        # fill only with entries that have a clue
    fresh: {3: 30}             # an entry of 3 or more letters stays away for 30 days

  - id: daily
    kind: crossword
    grids: builtin:standard    # 15x15; there are also builtin:midi and builtin:large
    # dictionaries: [builtin:crossword, house-words.txt]
    # clues: [builtin, house-clues.tsv]
    min_score: 50
    max_glue: 4                # entries allowed from 10 points below min_score
    require_clues: true
    fresh: {3: 7, 6: 60}
    effort: 2                  # more finds livelier entries, and takes longer

  - id: ladder
    kind: ladder
    letters: 4
    steps: 5                   # or a range, such as 4..6
    fresh: 90                  # neither end word returns as an end for 90 days

  # An entry with weekdays or dates replaces keys of the one with its id, on those days.
  # - {id: ladder, kind: ladder, weekdays: [sat, sun], letters: 5, steps: 7}
  # - {id: daily, kind: crossword, dates: [2027-12-25], theme: [SILENT NIGHT, CANDY STRIPE]}
