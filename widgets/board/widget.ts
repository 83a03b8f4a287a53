/** A widget with a board. */
import { Widget } from "../widget";
import { Board } from "./board";

export abstract class BoardWidget extends Widget {
  #board: Board | undefined;

  get board(): Board {
    this.#board ??= new Board(this.area("stage") as HTMLElement, (task) => this.act(task));
    return this.#board;
  }

  protected override updated(): void {
    this.board.render();
  }
}
