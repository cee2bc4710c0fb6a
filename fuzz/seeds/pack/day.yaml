format: 2
date: "2027-01-02"
seed: "k3f9x2"
title: "The Daily Pack"
puzzles:
  - id: "mini"
    kind: "crossword"
    template: "grids/ring"
    difficulty: "easy"
    # Read on Monday.
    approved: true
    theme: {id: "farm", entries: ["COW"]}
    circles: [[0, 1]]
    grid:
      - "COW"
      - "A#E"
      - "BED"
    across:
      - {number: 1, answer: "COW", clue: "Dairy animal"}
      - {number: 3, answer: "BED", display: "B ED", clue: "Place to sleep"}
    down:
      - {number: 1, answer: "CAB", clue: "Taxi"}
      - {number: 2, answer: "WED", clue: null}
    provenance: {generator: 1, take: 0}
  - id: "ladder"
    kind: "ladder"
    difficulty: "medium"
    start: "COLD"
    end: "WARM"
    steps: 4
    solution: ["COLD", "CORD", "CARD", "WARD", "WARM"]
    shortest_ladders: 3
    provenance: {generator: 1, take: 0}
