/** Making one play, step by step, along the moves that the engine offers. */
import { type Hand, pointName } from "../board/board";
import type { Answers, Scene } from "../engine/answers";
import { Picker } from "./picker";

type Step = Answers["board.step"];

/** Like "4, 5 or 8". Intl.ListFormat would do, but takes most of a frame to start. */
const anyOf = (words: string[]): string =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");

export interface Setting {
  position: string;
  throw: string;
  view: string;
}

export class Mover extends Picker {
  /** Called after each move that the reader makes. */
  moved: (step: Step) => unknown = () => {};
  #setting: Setting | undefined;
  #rest: Scene | undefined;
  #steps: Step[] = [];

  get step(): Step | undefined {
    return this.#steps.at(-1);
  }

  get hasMoved(): boolean {
    return this.#steps.length > 1;
  }

  /** `rest` is the scene before any move. Without a throw, there is nothing to move. */
  async open(setting: Setting, rest: Scene): Promise<void> {
    this.#steps = setting.throw ? [await this.host.ask("board.step", { ...setting, made: "" })] : [];
    this.#setting = setting;
    this.#rest = rest;
    this.selected = undefined;
    this.host.board.show(rest);
  }

  #targets(start: number | undefined): number[] {
    return this.step?.onward.filter((move) => move[0] === start).map((move) => move[1]) ?? [];
  }

  override marks(): ReturnType<Hand["marks"]> {
    const movable = this.step?.onward.map((move) => move[0]);
    return { selected: this.selected, targets: this.#targets(this.selected), movable };
  }

  protected override switchesFrom(start: number, point: number): boolean {
    return !this.#targets(start).includes(point) && this.#targets(point).length > 0;
  }

  protected override pick(point: number): void {
    if (!this.step) {
      this.host.say("Throw the dice first.");
      return;
    }
    this.selected = point;
    const targets = anyOf(this.#targets(point).map(pointName));
    this.host.say(
      targets
        ? `From ${pointName(point)} to ${targets}.`
        : "This stone has no legal move. Choose a point to see why.",
    );
  }

  protected override async make(start: number, end: number): Promise<void> {
    const { step, host } = this;
    if (!step || !this.#setting) return host.say("Throw the dice first.");
    const move = step.onward.find((each) => each[0] === start && each[1] === end);
    if (move) return this.#goTo(move[2]);
    // The reason may have to wait for the engine. Legal moves need not wait behind it.
    host.say(`${pointName(start)}/${pointName(end)} is not legal here.`, true);
    const { message } = host;
    const { position, throw: dice } = this.#setting;
    void host.aside(async () => {
      const reason = await host.ask("board.refusal", {
        position,
        throw: dice,
        made: step.made,
        move: [start, end],
      });
      if (host.message === message) host.message = { ...reason, refused: true };
    });
  }

  /** A typed play counts from the start of the turn, or else goes on from the moves made. */
  async type(text: string): Promise<void> {
    if (!this.step || !this.#setting) return this.host.say("Throw the dice first.");
    const { position, throw: dice } = this.#setting;
    const read = (words: string) => this.host.ask("board.typed", { position, throw: dice, text: words });
    const isHalf = this.hasMoved && !this.step.play;
    const { made } = await (isHalf ? read(`${this.step.made} ${text}`).catch(() => read(text)) : read(text));
    await this.#goTo(made);
  }

  async #goTo(made: string): Promise<void> {
    const step = await this.host.ask("board.step", { ...this.#setting, made });
    if (made !== this.step?.made) this.#steps.push(step);
    this.#show();
    await this.moved(step);
  }

  undo(): void {
    if (this.hasMoved) this.#steps.pop();
    this.#show();
    if (!this.hasMoved) this.host.say("Back at the start of the turn.");
  }

  #show(): void {
    const { step, host } = this;
    this.selected = undefined;
    if (!step || !this.#rest) return;
    host.board.show(step.made ? step.scene : this.#rest);
    host.message = step.note.text ? step.note : undefined;
  }
}
