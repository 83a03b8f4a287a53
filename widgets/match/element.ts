/** `<toccat-match>`: whole matches, between two people or against the computer. */
import { type BoardDrawing, BoardWidget } from "../board/widget";
import type { Surroundings } from "../core/surroundings";
import { highlight, playbackKeys } from "../frames/view";
import { MatchController } from "./controller";
import { Shelf } from "./shelf";
import { matchView } from "./view";

let shelf: Shelf | undefined;

export class MatchPage extends BoardWidget<MatchController> {
  /** The id of the match that was last drawn. */
  #drawn: string | undefined;

  protected readonly view = matchView;

  protected createController(surroundings: Surroundings): MatchController {
    const { store, chance, clock } = surroundings;
    shelf ??= new Shelf({ store, chance, clock });
    return new MatchController(surroundings, shelf);
  }

  protected override listen(signal: AbortSignal): void {
    const reviewed = () => {
      const { screen } = this.controller.state;
      return screen.kind === "review" ? screen.review.playback : null;
    };
    this.addEventListener("keydown", playbackKeys(reviewed, this.controller.onPlayback), { signal });
  }

  protected override decorate(drawing: BoardDrawing): void {
    super.decorate(drawing);
    const { state, isTouched } = this.controller;
    const { screen, game } = state;
    const frames = this.querySelector<HTMLElement>(".tc-frames");
    if (frames && screen.kind === "review") highlight(frames, screen.review.playback.index);

    const id = screen.kind === "setup" ? undefined : game?.saved.id;
    if (id && id !== this.#drawn && isTouched && this.hasUpdated) this.#bringReaderToBoard();
    this.#drawn = id;
  }

  /** The buttons that open a match lie below the board, often by more than a screen. */
  #bringReaderToBoard(): void {
    this.querySelector(".tc-stage")?.scrollIntoView({ block: "nearest" });
    this.querySelector<HTMLElement>(".tc-wide :focus")?.blur(); // The widget then hands the keyboard to the panel.
  }
}
