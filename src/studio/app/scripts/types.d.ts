// What the server's views hold, and what a screen is.

/** A pack's name and a puzzle's id. */
type Address = [string, string];

interface Word {
  text: string;
  score: number | null;
  isWeak: boolean;
  last: { day: string; id: string; days_before: number } | null;
}

interface Card {
  id: string;
  state: "unread" | "look" | "edited" | "approved";
  isApproved: boolean;
  title: string | null;
  difficulty: string;
  meanScore: number | null;
  weak: number;
  findings: { fails: boolean; message: string }[];
  shape: { kind: "crossword"; grid: string[]; words: number; theme: string[] } | { kind: "ladder"; rungs: string[] };
}

interface Reading {
  queued: number;
  approved: number;
  next: Address | null;
}

interface QueuedPack {
  name: string;
  isPublished: boolean;
  damage: string | null;
  cards: Card[];
}

interface Runway {
  last: string;
  days: number;
  missing: string[];
  stocks: { id: string; what: string; firstReturn: string | null }[];
}

interface QueueView {
  title: string | null;
  /** A seed set has none. */
  today: string | null;
  packs: QueuedPack[];
  earlier: string | null;
  later: string | null;
  reading: Reading;
  runway: Runway | null;
}

interface Entry {
  /** Such as `17-Across`. */
  place: string;
  number: number;
  direction: "Across" | "Down";
  cells: number[];
  word: Word;
  display: string | null;
  clue: string;
  isEdited: boolean;
  isGiven: boolean;
  isTheme: boolean;
}

interface Crossword {
  kind: "crossword";
  grid: string[];
  circles: [number, number][];
  entries: Entry[];
}

interface Solution {
  rungs: Word[];
  isPrinted: boolean;
  objection: string | null;
}

interface Ladder {
  kind: "ladder";
  rungs: Word[];
  solutions: Solution[];
  count: number;
}

type Credits = Partial<Record<"title" | "author" | "copyright" | "note", string>>;

interface PuzzleView {
  title: string | null;
  pack: string;
  id: string;
  version: string;
  isPublished: boolean;
  before: string | null;
  after: string | null;
  queued: string[];
  reading: Reading;
  cards: Card[];
  credits: Credits;
  content: Crossword | Ladder;
}

interface ClueChoice {
  text: string;
  level: string | null;
  isCurrent: boolean;
  lastRun: string | null;
  nextRun: string | null;
  isResting: boolean;
}

interface Refill {
  grid: string[];
  isNoBetter: boolean;
  changes: {
    place: string;
    old: string;
    new: string;
    score: number | null;
    isWeak: boolean;
    clue: string | null;
    lostClue: string | null;
  }[];
}

interface Step {
  serial: number;
  text: string;
  puzzle: Address | null;
}

interface Pulse {
  stamp: string;
  progress: { done: number; total: number } | null;
  undo: Step | null;
  redo: Step | null;
}

interface Outcome {
  said: string;
  notes: string[];
}

type Reply =
  | { refusal?: undefined; answer: any; warnings: string[] }
  | { refusal: "stale" }
  | { refusal: "ask"; facts: string[]; losses: string[] }
  | { refusal: "failed"; message: string };

interface Shortcut {
  /** As `KeyboardEvent.key`, after `Ctrl+` or `Shift+`. The first is shown in the list of keys. */
  keys: string[];
  does: string;
  run(): unknown;
  /** Holding the key down does it again. */
  repeats?: boolean;
}

/** A screen draws itself into its element, as often as its view changes. */
interface Page<View = any> {
  element: HTMLElement;
  question: object;
  show(view: View): void;
  shortcuts(): Shortcut[];
}

/** The part of a puzzle's screen that depends on its kind. */
type Desk = Omit<Page<PuzzleView>, "question">;

type Child = Node | string | false | null | undefined;
