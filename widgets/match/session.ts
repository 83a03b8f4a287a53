/** The match in progress: its state from the engine, its place in storage, and the computer's turns. */
import type { BoardWidget } from "../board/widget";
import { randomSeed, throwDice } from "../dice";
import { type MatchState, type Note, Refusal } from "../engine/answers";
import { lessMotion, SIDES } from "../site";
import { isObject, load, save, setAside } from "../storage";
import { Mover } from "../turn/mover";

/** Milliseconds in which to see each of the computer's actions. */
const PACE = 450;

interface Saved {
  record: string;
  realDice: boolean;
  view: string;
  /** The record that this match replaced. */
  previous: string;
}

const isSaved = (value: unknown): value is Saved =>
  isObject(value) &&
  typeof value.realDice === "boolean" &&
  [value.record, value.view, value.previous].every((each) => typeof each === "string");

export class Session {
  state: MatchState | undefined;
  /** The notes of each action. */
  log: Note[][] = [];
  /** Where the log stood when a person last acted. */
  newsFrom = 0;
  realDice = false;
  view = "";
  previous = "";
  isStored = true;
  /** What storage held, if it could not be opened. */
  unread = "";
  readonly mover: Mover;

  constructor(readonly host: BoardWidget) {
    this.mover = new Mover(host);
    this.mover.moved = (step) => step.play && !step.onward.length && this.act(step.play);
  }

  async restore(): Promise<void> {
    const { value, damaged } = load("match", isSaved);
    if (damaged !== undefined) {
      this.unread = damaged;
      throw new Refusal("The saved match is damaged. Its text is under Record, where you can mend it.");
    }
    if (!value) return;
    ({ realDice: this.realDice, view: this.view, previous: this.previous } = value);
    try {
      await this.use(await this.host.ask("match.load", { record: value.record, view: this.view }));
    } catch (error) {
      if (!(error instanceof Refusal) || this.state) throw error;
      setAside("match");
      this.unread = value.record;
      throw new Refusal(
        `The saved match does not load. Its text is under Record. ${error.message}`,
        error.rule,
      );
    }
  }

  /** Put another match on the board, keeping the record of this one. */
  replace(state: MatchState): void {
    if (this.state && this.log.length && state.record !== this.state.record)
      this.previous = this.state.record;
    this.unread = "";
  }

  /** Show a state and store it. */
  async use(state: MatchState): Promise<void> {
    const { host, realDice, view, previous } = this;
    this.state = state;
    this.log = [...this.log.slice(0, state.known), ...state.log];
    if (!state.known) this.newsFrom = Math.max(this.log.length - 2, 0);
    this.isStored = save("match", { record: state.record, realDice, view, previous } satisfies Saved);
    host.say("");
    const personMoves = state.phase === "play" && !state.computer_acts;
    await this.mover.open(
      { position: state.position, throw: personMoves ? state.throw : "", view },
      state.scene,
    );
    host.board.hand = personMoves
      ? this.mover
      : { tap: () => host.act(() => host.say("No stone can move just now.")), marks: () => ({}) };
  }

  get computerIsBusy(): boolean {
    const { state } = this;
    if (!state) return false;
    return (
      state.computer_acts || (state.phase === "throw" && state.actor === state.computer && !this.realDice)
    );
  }

  /** Let the computer act until a person must. */
  async proceed(): Promise<void> {
    while (this.state && this.computerIsBusy) {
      const { record, computer_acts: decides, actor } = this.state;
      const { host, view } = this;
      await host.pause(lessMotion() ? 0 : PACE);
      await this.use(
        await (decides
          ? host.ask("match.reply", { record, seed: randomSeed(), view })
          : host.ask("match.act", { record, line: `${SIDES[actor]} ${throwDice()}`, view })),
      );
    }
  }

  /** A person's action, in the words of a record. It is the acting side's unless `who` is given. */
  async act(words: string, who?: string): Promise<void> {
    const { state, view } = this;
    if (!state) return;
    const line = `${who ?? (state.phase === "draw" ? "Draw" : SIDES[state.actor])} ${words}`;
    const next = await this.host.ask("match.act", { record: state.record, line, view });
    this.newsFrom = this.log.length;
    await this.use(next);
    await this.proceed();
  }

  get canUndo(): boolean {
    return this.mover.hasMoved || Boolean(this.state?.undoable[this.realDice ? "real" : "thrown"]);
  }

  async undo(): Promise<void> {
    if (this.mover.hasMoved && this.state?.phase === "play") return this.mover.undo();
    const { state, realDice, view } = this;
    await this.use(await this.host.ask("match.undo", { record: state?.record, real_dice: realDice, view }));
    this.host.say("Undone.");
    await this.proceed();
  }

  /** Draw the match again, as after a change of view. */
  async refresh(): Promise<void> {
    if (!this.state) return;
    await this.use(await this.host.ask("match.load", { record: this.state.record, view: this.view }));
    await this.proceed();
  }
}
