- id: hidden-trees
  title: Branching Out
  difficulty: easy
  revealer: {answer: FAMILY TREE, clue: "Genealogist's chart, and a hint to {entries}"}
  entries:
    - {answer: CLOAK ROOMS, clue: Places to leave coats, mark: OAK}
    - {answer: HOTEL MAID, clue: Room cleaner, mark: ELM}
    - {answer: SOAK UP THE SUN, clue: Bask on the beach, mark: OAK}
    - {answer: FIRST LADY, clue: "White House figure, often", mark: FIR}
- {id: cats, dates: [04-25], ordered: true, entries: [{answer: CARPET, mark: CA...T}]}
