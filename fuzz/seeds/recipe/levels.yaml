generator: 2
seeds: [1..20, a]
unique: true
site: {accent: "#b3202c", url: "https://example.com/"}
puzzles:
  - &mini {id: mini, kind: crossword, grids: builtin:mini, feature: {from: local.tsv, at_least: 1}}
  - {id: mini, kind: crossword, seeds: 11..20, pool: all}
