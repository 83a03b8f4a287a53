/** The SVG that the build drew. Later scenes move its stones and replace its two layers. */

import { BOARD } from "../../generated/constants";
import type { Scene, Side } from "../../generated/types";
import { lessMotion } from "../../platform/site";

type Stone = [side: Side, slot: number, x: number, y: number];

const LETTERS = ["W", "B"];
const GLIDE = { duration: 320, easing: "cubic-bezier(.3, .1, .2, 1)" };

const isOff = ([, slot]: Stone) => slot >= BOARD.firstTray;
const scaleOf = (stone: Stone) => (isOff(stone) ? BOARD.offScale : 1);
const asAttribute = (stone: Stone) => `translate(${stone[2]} ${stone[3]}) scale(${scaleOf(stone)})`;
const asStyle = (stone: Stone) => `translate(${stone[2]}px, ${stone[3]}px) scale(${scaleOf(stone)})`;

function readStone(path: Element): Stone {
  const [x = 0, y = 0] =
    path
      .getAttribute("transform")
      ?.match(/[\d.]+/g)
      ?.map(Number) ?? [];
  return [path.classList.contains("B") ? 1 : 0, Number(path.getAttribute("data-slot")), x, y];
}

export class SceneSvg {
  /** The scene that the page was built with. */
  readonly built: Scene;
  scene: Scene;
  readonly #svg: SVGSVGElement;
  #stones: Map<SVGElement, Stone>;
  #carried: { path: SVGElement; at: Stone } | undefined;

  constructor(stage: HTMLElement) {
    this.#svg = stage.querySelector("svg") as SVGSVGElement;
    const paths = [...this.#layer("stones").children] as SVGElement[];
    this.#stones = new Map(paths.map((path) => [path, readStone(path)]));
    const [turn, numbers, guarded] = JSON.parse(stage.dataset.scene ?? "") as [Side, number[], number[]];
    this.scene = this.built = {
      turn,
      guarded,
      stones: [...this.#stones.values()],
      numbers,
      under: this.#layer("under").innerHTML,
      over: this.#layer("over").innerHTML,
      label: this.#svg.getAttribute("aria-label") ?? "",
    };
  }

  #layer(name: string): Element {
    return this.#svg.querySelector(`.${name}`) as Element;
  }

  show(scene: Scene): void {
    if (scene === this.scene) return;
    // These two strings are the engine's own drawing, and never hold a reader's text.
    if (scene.under !== this.scene.under) this.#replaceUnder(scene.under);
    if (scene.over !== this.scene.over) this.#layer("over").innerHTML = scene.over;
    [...this.#layer("numbers").children].forEach((text, slot) => {
      if (scene.numbers[slot] !== this.scene.numbers[slot]) text.textContent = String(scene.numbers[slot]);
    });
    this.#svg.setAttribute("aria-label", scene.label);
    if (String(scene.stones) !== String(this.scene.stones)) this.#moveStones(scene.stones);
    this.scene = scene;
  }

  /** The markers are in this layer, and glide to their new holes. */
  #replaceUnder(markup: string): void {
    const layer = this.#layer("under");
    const pegs = () => [...layer.querySelectorAll(".peg")];
    const placeOf = (peg: Element) => Number(peg.firstElementChild?.getAttribute("x"));
    const before = pegs().map(placeOf);
    layer.innerHTML = markup;
    pegs().forEach((peg, side) => {
      const back = (before[side] ?? 0) - placeOf(peg);
      if (back && !lessMotion()) peg.animate({ transform: [`translateX(${back}px)`, "none"] }, GLIDE);
    });
  }

  /** Stones stay on their point where they can, and the rest glide to the places left over. */
  #moveStones(wanted: Stone[]): void {
    const old = this.#stones;
    const free = [...old];
    const take = (fits: (stone: Stone) => boolean) => {
      const index = free.findIndex(([, stone]) => fits(stone));
      return index < 0 ? undefined : free.splice(index, 1)[0]?.[0];
    };
    const stayed = wanted.map(([side, slot]) => take((each) => each[0] === side && each[1] === slot));
    this.#stones = new Map(
      wanted.map((stone, index) => [
        stayed[index] ?? take(([side]) => side === stone[0]) ?? newStone(stone[0]),
        stone,
      ]),
    );
    // The browser styles a stone afresh when it is put in, so those that stay are left alone.
    for (const path of old.keys()) if (!stayed.includes(path)) path.remove();
    const layer = this.#layer("stones");
    [...this.#stones.keys()].forEach((path, index) => {
      const there = layer.children[index] ?? null;
      if (there !== path) layer.insertBefore(path, there);
    });
    for (const [path, stone] of this.#stones)
      this.#place(path, stone, path === this.#carried?.path ? this.#carried.at : old.get(path));
    this.#carried = undefined;
  }

  #place(path: SVGElement, stone: Stone, from?: Stone): void {
    if (String(from) === String(stone)) return;
    path.setAttribute("transform", asAttribute(stone));
    path.setAttribute("data-slot", String(stone[1]));
    if (from && asStyle(from) !== asStyle(stone) && !lessMotion())
      path.animate({ transform: [asStyle(from), asStyle(stone)] }, GLIDE);
  }

  /** Have the top stone of a slot follow the pointer. */
  carry(slot: number, clientX: number, clientY: number): void {
    const path = this.#carried?.path ?? [...this.#stones].findLast(([, stone]) => stone[1] === slot)?.[0];
    if (!path) return;
    const box = this.#svg.getBoundingClientRect();
    const scale = BOARD.width / box.width;
    if (!this.#carried) this.#layer("stones").append(path);
    this.#carried = { path, at: [0, 0, (clientX - box.left) * scale, (clientY - box.top) * scale] };
    path.setAttribute("transform", asAttribute(this.#carried.at));
  }

  /** Let a carried stone glide back, unless a new scene has given it another place. */
  release(): void {
    if (this.#carried) this.#moveStones(this.scene.stones);
  }
}

function newStone(side: Side): SVGElement {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("class", LETTERS[side] ?? "");
  path.setAttribute("d", BOARD.stonePath);
  return path;
}
