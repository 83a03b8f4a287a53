/** The one board. It knows no rules: it is handed scenes and targets, and reports taps and drags. */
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
    points.addEventListener("click", (event) => {
      const { point } = (event.target as HTMLElement).dataset;
      if (point) this.hand?.tap(Number(point));
    });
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

  /**
   * Lay a button over each point, for fingers, keyboards and screen readers alike. The style sheet places
   * it by its slot. A page has hundreds of these, so they are plain elements with no template behind them.
   */
  render(): void {
    const { selected, targets = [], movable = [], tally = [] } = this.hand?.marks() ?? {};
    for (let point = 1; point <= site.board.off; point++) {
      const button = this.#points.children[point - 1] ?? this.#newButton(point);
      const slot = this.scene.numbers.indexOf(point);
      const role = targets.includes(point) ? "target" : movable.includes(point) ? "movable" : "";
      const claimed = tally.filter((each) => each === point).length;
      const hint = { target: ", legal target", movable: ", can move", "": "" }[role];
      setAttributes(button, {
        "data-slot": String(slot),
        "data-role": role,
        "data-tally": claimed ? String(claimed) : "",
        "data-far": site.board.far.includes(slot) ? "true" : "",
        "aria-pressed": point === selected ? "true" : "",
        "aria-label": `${this.#describe(point)}${hint}${claimed ? `, ways claimed: ${claimed}` : ""}`,
      });
    }
  }

  #newButton(point: number): Element {
    const button = document.createElement("button");
    const tabindex = point === 1 ? "0" : "-1";
    setAttributes(button, { type: "button", class: "tc-point", "data-point": String(point), tabindex });
    return this.#points.appendChild(button);
  }
}

/** An empty value removes its attribute. */
function setAttributes(element: Element, values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values))
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
