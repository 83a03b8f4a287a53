/** Stepping through frames, with a side trip to try one's own move. Examples and loaded records both use it. */
import { html, nothing } from "lit-html";
import type { BoardWidget } from "../board/widget";
import type { Frame } from "../engine/answers";
import { button, scoreView, type View } from "../views";
import { Turn } from "./turn";

export class Stepper {
  frames: Frame[] = [];
  index = 0;
  trying = false;
  /** Called when the reader has gone to a step. */
  stepped: () => unknown = () => {};
  readonly turn: Turn;
  #announce = false;

  constructor(readonly host: BoardWidget) {
    this.turn = new Turn(host);
  }

  show(index: number): void {
    const { host } = this;
    this.index = Math.max(0, Math.min(index, this.frames.length - 1));
    this.trying = false;
    const frame = this.frames[this.index];
    if (!frame) return;
    host.say("");
    host.board.show(frame.scene);
    const tryFrom = (point: number) => {
      host.act(() => this.#try());
      this.turn.mover.tap(point);
    };
    host.board.hand = { tap: tryFrom, marks: () => ({}) };
  }

  /** `to` is a function, so that quick presses each count from where the last one ended. */
  go(to: (index: number) => number): void {
    const task = () => {
      this.show(to(this.index));
      this.#announce = true;
      this.stepped();
    };
    if (this.trying) this.host.interrupt(task);
    else this.host.act(task);
  }

  async #try(): Promise<void> {
    const frame = this.frames[this.index];
    if (!frame || this.trying) return;
    this.trying = true;
    this.turn.expect(frame.position, frame.throw);
    await this.turn.open();
  }

  /** A `keydown` handler. Fields and the board's points keep their own arrow keys. */
  readonly keys = (event: KeyboardEvent): void => {
    const moves: Record<string, (index: number) => number> = {
      ArrowLeft: (index) => index - 1,
      ArrowRight: (index) => index + 1,
      Home: () => 0,
      End: () => this.frames.length,
    };
    const move = moves[event.key];
    const isTaken = (event.target as Element).matches("input, select, textarea, .tc-point");
    if (!move || isTaken || this.trying || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.go(move);
  };

  controls(): View {
    const { index, frames, turn } = this;
    if (this.trying)
      return html`${turn.diceView()}${button("Return", () => this.go((at) => at), { primary: true, label: "Return to the steps" })}`;
    return html`${button("‹ Back", () => this.go((at) => at - 1), { off: index === 0, label: "Back" })}
      ${button("Next ›", () => this.go((at) => at + 1), { off: index === frames.length - 1, primary: true, label: "Next" })}
      ${button("Try a move", () => this.host.act(() => this.#try()))}
      <span class="tc-aside">${frames.length ? `${index} / ${frames.length - 1}` : ""}</span>`;
  }

  /** `words` is the current step in full, for screen readers. */
  live(words: string): View {
    const { host, turn } = this;
    const score = this.frames[this.index]?.score;
    const content = this.trying
      ? html`${turn.verdictView()}${turn.costView()}`
      : html`${score ? scoreView(score) : nothing}<p class="tc-unseen">${this.#announce ? words : ""}</p>`;
    return html`${host.status(content)}${this.trying ? turn.tabsView() : nothing}`;
  }
}

/** Mark the current item of a list of steps, and scroll the list alone to it. */
export function highlight(list: HTMLElement, index: number): void {
  const item = list.children[index];
  if (!(item instanceof HTMLElement) || item.hasAttribute("aria-current")) return;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  item.setAttribute("aria-current", "step");
  if (index || list.scrollTop)
    list.scrollTop = item.offsetTop - Math.max(0, (list.clientHeight - item.offsetHeight) / 2);
}
