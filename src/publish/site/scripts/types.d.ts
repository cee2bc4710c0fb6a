// The shapes that the exporter writes, and those that the scripts pass to each other.

type Direction = "Across" | "Down";

interface Catalog {
  title: string;
  zone: string;
  /** The latest day that was already published when the site was exported. */
  published: string | null;
  /** Each is a pack's name, its version and its puzzles' fingerprints, with spaces between. */
  packs: string[];
}

interface Listing {
  name: string;
  version: string;
  fingerprints: string[];
}

interface Pack {
  title: string | null;
  author: string | null;
  puzzles: (Crossword | Ladder)[];
}

interface Puzzle {
  id: string;
  fingerprint: string;
  difficulty: string;
  letters: string;
}

interface Crossword extends Puzzle {
  kind: "crossword";
  grid: string[];
  /** The Across entries, then the Down entries. */
  entries: Entry[];
}

interface Entry {
  number: number;
  direction: Direction;
  /** Indexes into the grid's cells, which go row by row. */
  cells: number[];
  clue: string | null;
}

interface Ladder extends Puzzle {
  kind: "ladder";
  solution: string[];
  /** The name of its word list's data script. */
  words: string;
}

/** Words with spaces between. */
interface WordList {
  familiar: string;
  rare: string;
}

/** What the browser kept for a puzzle. Nothing in it can be relied on. */
type Saved = Record<string, unknown>;

type Status = "new" | "started" | "finished";

/** What a puzzle's view gets from the page around it. */
interface Table {
  saved: Saved;
  /** Where the puzzle's own buttons go. */
  tools: HTMLElement;
  /** Aborted when the view is replaced. */
  signal: AbortSignal;
  /** Runs the timer, or stops it for a finished puzzle, and saves. */
  played(state: Saved, finished: boolean): void;
  time(): string;
  /** A link to another unfinished puzzle of the pack, or to the archive. */
  onward(): HTMLElement;
}

interface Typist {
  type(letter: string): void;
  erase(): void;
  enter?(): void;
}
