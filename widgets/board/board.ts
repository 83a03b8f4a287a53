/** The one board. It knows no rules: it is handed scenes and targets, and reports taps and drags. */
import { html, nothing, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { moveByArrows, rememberFocus } from "../arrows";
import type { Scene, Side } from "../engine/answers";
import { SIDES, site } from "../site";
import { listenForDrags } from "./drag";
import { Picture } from "./picture";

/** Whoever has the board's attention. Points are in the numbers that the board shows. */
export interface Hand {
  tap(point: number): void;
  /** A drag has begun. False refuses it. */
  lift?(point: number): boolean;
  move?(start: number, end: number): void;
  /** Escape was pressed, or a drag came to nothing. */
  drop?(): void;
  marks(): { selected?: number; targets?: number[]; movable?: number[]; tally?: number[] };
}

export const pointName = (point: number): string => (point === site.board.off ? "off" : String(point));

export class Board {
  hand: Hand | undefined;
  readonly #picture: Picture;
  readonly #points = document.createElement("div");

  /** `afterwards` runs a task once the widget has dealt with what the board just reported. */
  constructor(stage: HTMLElement, afterwards: (task: () => void) => void) {
    this.#picture = new Picture(stage);
    const points = this.#points;
    points.className = "tc-points";
    points.setAttribute("role", "toolbar");
    points.setAttribute("aria-label", "Points. Arrow keys go round, Enter picks up and puts down");
    points.addEventListener("focusin", rememberFocus);
    points.addEventListener("keydown", moveByArrows);
    points.addEventListener("keydown", (event) => event.key === "Escape" && this.hand?.drop?.());
    listenForDrags(points, {
      begin: (slot) => this.hand?.lift?.(this.#pointAt(slot)) ?? false,
      carry: (slot, x, y) => this.#picture.carry(slot, x, y),
      drop: (from, to) => {
        if (to === undefined || to === from) this.hand?.drop?.();
        else this.hand?.move?.(this.#pointAt(from), this.#pointAt(to));
        afterwards(() => this.#picture.release());
      },
    });
    stage.append(points);
  }

  get scene(): Scene {
    return this.#picture.scene;
  }

  /** The scene that the page was built with. */
  get first(): Scene {
    return this.#picture.first;
  }

  show(scene: Scene): void {
    this.#picture.show(scene);
  }

  #pointAt(slot: number): number {
    return this.scene.numbers[slot] ?? 0;
  }

  /** Whose stones are on a point, and how many. */
  contents(point: number): { side?: Side; count: number } {
    const slot = this.scene.numbers.indexOf(point);
    const stones = this.scene.stones.filter((stone) => stone[1] === slot);
    return { side: stones[0]?.[0], count: stones.length };
  }

  #describe(point: number): string {
    const { side, count } = this.contents(point);
    const name = site.board.names[point] ?? (this.scene.guarded.includes(point) ? "guarded" : "");
    const place = point === site.board.off ? "Off" : `Point ${point}${name && `, ${name}`}`;
    return `${place}: ${side === undefined ? "empty" : `${count} ${SIDES[side]}`}`;
  }

  /** Lay a button over each point, for fingers, keyboards and screen readers alike. */
  render(): void {
    const { selected, targets = [], movable = [], tally = [] } = this.hand?.marks() ?? {};
    const { width, height, slots } = site.board;
    const points = this.scene.numbers.filter(Boolean).sort((a, b) => a - b);
    const buttons = repeat(
      points,
      (point) => point,
      (point) => {
        const slot = this.scene.numbers.indexOf(point);
        const [x, y, w, h] = slots[slot] ?? [0, 0, 0, 0];
        const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(2)}%`;
        const role = targets.includes(point) ? "target" : movable.includes(point) ? "movable" : "";
        const claimed = tally.filter((each) => each === point).length;
        const hint = { target: ", legal target", movable: ", can move", "": "" }[role];
        return html`<button type="button" class="tc-point" data-point=${point} data-slot=${slot}
          data-role=${role || nothing} data-tally=${claimed || nothing} ?data-far=${y + h / 2 < height / 2}
          style="left:${share(x, width)};top:${share(y, height)};width:${share(w, width)};height:${share(h, height)}"
          tabindex=${point === points[0] ? 0 : -1} aria-pressed=${point === selected ? "true" : nothing}
          aria-label="${this.#describe(point)}${hint}${claimed ? `, ways claimed: ${claimed}` : ""}"
          @click=${() => this.hand?.tap(point)}></button>`;
      },
    );
    render(buttons, this.#points);
  }
}
