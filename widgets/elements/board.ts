/** `<toccat-board>`: a board in the text. It keeps the build's picture and words until the reader changes them. */
import { html, nothing } from "lit-html";
import { BoardWidget } from "../board/widget";
import { Turn } from "../turn/turn";
import { button, type View } from "../views";

export class LiveBoard extends BoardWidget {
  protected readonly turn = new Turn(this);

  override connectedCallback(): void {
    this.turn.expect(...this.#given);
    this.turn.restScene = () => (this.#isAsGiven ? this.board.first : undefined);
    this.board.hand = this.turn.mover;
    super.connectedCallback();
  }

  get #given(): [position: string, dice: string] {
    return [this.getAttribute("position") ?? "", this.getAttribute("throw") ?? ""];
  }

  get #isAsGiven(): boolean {
    const [position, dice] = this.#given;
    return this.turn.position === position && this.turn.throw === dice;
  }

  protected override prepare(): Promise<void> {
    return this.turn.open();
  }

  protected override readingsChanged(): Promise<void> {
    return this.turn.open();
  }

  protected parts(): Record<string, View> {
    const { turn } = this;
    const reset = () =>
      this.interrupt(async () => {
        turn.expect(...this.#given);
        await turn.open();
        this.say("The board is reset.");
      });
    const changed = !this.#isAsGiven;
    // The caption speaks of the given throw, so it steps aside with it.
    this.toggleAttribute("changed", changed);
    this.toggleAttribute("moved", turn.mover.hasMoved);
    const cost = changed || turn.mover.hasMoved ? turn.costView() : nothing;
    return {
      controls: html`${turn.diceView()}${button("Reset", reset)}`,
      said: this.status(cost),
      live: html`<div class="tc-status" role="status">${changed ? turn.verdictView() : nothing}</div>${turn.tabsView()}`,
    };
  }
}
