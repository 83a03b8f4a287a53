/** The engine's answers, by the `op` that asks for each. `toccat/browser/` writes them. */

export type Side = 0 | 1;
export type Stone = [side: Side, slot: number, x: number, y: number];

export interface Scene {
  turn: Side;
  stones: Stone[];
  /** The mover's number for each slot, or 0. */
  numbers: number[];
  guarded: number[];
  under: string;
  over: string;
  label: string;
}

export interface Note {
  rule: string;
  text: string;
  status?: string;
}

export interface Score {
  markers: [number, number];
  lines: [number, number];
}

export interface Frame {
  scene: Scene;
  notes: Note[];
  comments: string[];
  score: Score;
  position: string;
  throw: string;
}

export interface Draft {
  position: string;
  points: [number, number];
  fault: Note | null;
  scene: Scene;
}

export interface Exercise {
  task: string;
  position: string;
  throw: string;
}

export interface MatchState {
  record: string;
  names: [string, string];
  computer: Side | null;
  target: number;
  readings: string;
  phase: "draw" | "throw" | "mark" | "call" | "choose" | "play" | "over";
  actor: Side;
  prompt: string;
  computer_acts: boolean;
  callers: Side[];
  position: string;
  throw: string;
  score: Score;
  scene: Scene;
  /** `log` has the notes of each action after this many. */
  known: number;
  log: Note[][];
  /** With dice that the page throws, and with real ones. */
  undoable: { thrown: boolean; real: boolean };
}

interface Marked {
  right: boolean;
  text: string;
  remarks: Note[];
  scene: Scene;
}

export interface Answers {
  "board.show": { scene: Scene };
  "board.verdict": { throw: string; summary: string; awards: Note[]; unplayed: Note[]; scene: Scene };
  "board.details": { heading: string; plays: { play: string; cost: string }[]; misses: Note[] };
  "board.step": {
    made: string;
    scene: Scene;
    onward: [start: number, end: number, made: string][];
    play: string | null;
    unplayed: number;
    note: Note;
  };
  "board.rehearse": unknown;
  "board.typed": { made: string };
  "board.refusal": Note;
  "board.free": { made: string; scene: Scene };
  "board.throws": {
    position: string;
    side: Side;
    cells: Record<string, Record<string, number>>;
    summaries: Record<string, string>;
  };
  "referee.read": Draft;
  "referee.edit": Draft;
  "referee.check": { play: string; text: string };
  "referee.write_link": { link: string };
  "referee.read_link": { position: string; throw: string; play: string; readings: string; view: string };
  "referee.picture": { svg: string };
  "match.start": MatchState;
  "match.load": MatchState;
  "match.act": MatchState;
  "match.reply": MatchState;
  "match.undo": MatchState;
  "match.hint": { hints: { play: string; chance: string; text: string }[] };
  "match.review": { frames: Frame[] };
  "school.deal": Exercise & { question: string; scene: Scene };
  "school.claim": Marked;
  "school.play": Marked;
  "tables.sums": { text: string };
  "tables.shots": { throws: string[]; backgammon: string[]; text: string; rule: string };
}

export type Op = keyof Answers;
export type Request = { op: Op } & Record<string, unknown>;

/** What the worker posts to the page. */
export type Report =
  | { progress: number }
  | { ready: true }
  | { fault: string }
  | { id: number; answer: string }
  | { id: number; crash: string };

/** The engine's refusal of some input, with the rule behind it. */
export class Refusal extends Error {
  constructor(
    text: string,
    readonly rule = "",
  ) {
    super(text);
  }
}
