// The shapes that the exporter writes, and those that the scripts pass to each other.

type Direction = "Across" | "Down";

interface Catalog {
  title: string;
  zone: string;
  /** The latest day that was already published when the site was exported. */
  published: string | null;
  /** The site's public address, if the recipe gives it. */
  url: string | null;
  /** Each is a pack's name, its version and an `id:fingerprint` for each puzzle, with spaces between. */
  packs: string[];
}

interface Listing {
  name: string;
  version: string;
  puzzles: { id: string; fingerprint: string }[];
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
  title?: string;
  author?: string;
  copyright?: string;
  note?: string;
}

interface Crossword extends Puzzle {
  kind: "crossword";
  grid: string[];
  /** The Across entries, then the Down entries. */
  entries: Entry[];
  /** The circled cells. */
  circles?: number[];
  /** Its blocks are empty space. */
  freeform?: boolean;
}

interface Entry {
  number: number;
  direction: Direction;
  /** Indexes into the grid's cells, which go row by row. */
  cells: number[];
  clue: string | null;
  /** The answer as it is written, if it is one of the theme's. */
  theme?: string;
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
  /** Accepted, but never given as a hint. */
  rare: string;
}

/** What the browser kept for a puzzle. Nothing in it can be relied on. */
type Saved = Record<string, unknown>;

type Status = "new" | "started" | "solved" | "helped" | "given-up";

/** A puzzle, and where it stands in the site. */
interface Place {
  calendar: Calendar;
  listing: Listing;
  pack: Pack;
  puzzle: Crossword | Ladder;
}

/** What the frame needs of any kind of puzzle. */
interface View {
  root: HTMLElement;
  sign: Sign;
  /** The puzzle's own buttons. */
  tools: HTMLElement[];
  /** Fits what depends on the size of things, once it is on the page. */
  settle(): void;
  /** How many pixels taller it would like to be. */
  shortfall(): number;
  summary(): Summary;
}

/** A finished puzzle in brief. */
interface Summary {
  effort: string;
  /** Coloured squares, for sharing. */
  picture: string;
  /** What the result may show and a shared text may not. */
  answers: Node | string;
}

interface Result {
  status: Status;
  seconds: number;
  /** It was begun after the next issue came out. */
  late: boolean;
  /** The day of the issue before it. */
  previous?: string;
}

interface Statistics {
  solved: number;
  unaided: number;
  best?: number;
  average?: number;
  /** A seed set has none. */
  streak?: { current: number; longest: number };
}

interface MenuItem {
  label: string;
  /** What a screen reader says, where the label needs its menu's name. */
  name?: string;
  detail?: string;
  checked?: boolean;
  action(): void;
}

interface Typist {
  type(letter: string): void;
  erase(): void;
  enter?(): void;
  /** Any other key. It returns whether the key was used. */
  press(event: KeyboardEvent): boolean;
}

interface Square {
  readonly letter: string;
  readonly mark: string;
}

/** Letters typed one after another into one entry. */
interface Run {
  entry: Entry;
  /** The entry's squares when the run began. */
  before: Square[];
  fromFirstOpen: boolean;
  /** Whether it passes over filled squares. */
  skips: boolean;
  strokes: { cell: number; letter: string }[];
}

type CursorState = { name: "placed" } | { name: "typing" | "ended" | "movedOn"; run: Run };

interface Snapshot {
  squares: Square[];
  cell: number;
  direction: Direction;
}

/** What a crossword's buttons act on. */
interface CrosswordInPlay {
  sheet: Sheet;
  cursor: Cursor;
  edits: Edits;
  stage: Stage;
  play(move: () => void): void;
  travel(step: 1 | -1): void;
  showList(shown: boolean): void;
}

interface Hint {
  /** What it is counted under. */
  key: string;
  text: string;
  /** The place of the letter to change. */
  place?: number;
  word?: string;
}
