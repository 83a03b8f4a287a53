/** A widget with a board. Its view says what the board shows, and its controller hears all that is done on it. */
import type { Controller, State } from "../../framework/controller";
import { type Drawing, Widget } from "../../framework/widget";
import { Board } from "./board";
import type { BoardEvent, BoardPicture } from "./input";

export interface BoardDrawing extends Drawing {
  board: BoardPicture;
}

type BoardController = Controller<State> & { onBoard(event: BoardEvent): void };

export abstract class BoardWidget<C extends BoardController> extends Widget<C, BoardDrawing> {
  #board: Board | undefined;

  protected get board(): Board {
    const stage = this.querySelector(".tc-stage") as HTMLElement;
    this.#board ??= new Board(stage, (event) => this.controller.onBoard(event));
    return this.#board;
  }

  /** The reader's finger is on its way to another point. */
  protected override holdsStill({ board }: BoardDrawing): boolean {
    return Boolean(board.selected);
  }

  protected override decorate(drawing: BoardDrawing): void {
    this.board.show(drawing.board, this.controller.isBusy);
  }
}
