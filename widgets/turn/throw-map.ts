/** The throw map: what each of the 36 throws marks. */
import { html, nothing } from "lit-html";
import { moveByArrows, rememberFocus } from "../arrows";
import type { Answers } from "../engine/answers";
import { FACES, SIDES } from "../site";
import { select, type View } from "../views";
import type { Widget } from "../widget";

const FILTERS: [string, string][] = [
  ["all", "All points"],
  ["hit", "Hits"],
  ["corner-hit", "The corner"],
  ["jan", "Jans"],
  ["march", "The march"],
  ["unplayed", "Unplayable"],
];

const SHADES = 3;

interface Cell {
  dice: string;
  text: string | number;
  label: string;
  shade: number;
  chosen?: boolean;
}

/** A 6×6 grid. `cell` is given each throw with its higher die first. */
export function throwGrid(
  label: string,
  cell: (dice: string) => Omit<Cell, "dice">,
  choose?: (dice: string) => void,
): View {
  const cellView = (first: number, second: number) => {
    const dice = `${Math.max(first, second)}-${Math.min(first, second)}`;
    const { text, label: words, shade, chosen } = cell(dice);
    if (!choose)
      return html`<td data-shade=${shade}><span role="img" aria-label="${dice}: ${words}">${text}</span></td>`;
    return html`<td data-shade=${shade}><button type="button" tabindex=${first + second === 2 ? 0 : -1}
      aria-label="${first}-${second}: ${words}" aria-pressed=${chosen ?? false}
      @click=${() => choose(dice)}>${text}</button></td>`;
  };
  return html`<table class="tc-map" aria-label=${label} @keydown=${moveByArrows} @focusin=${rememberFocus}>
    <tr><td></td>${FACES.map((face) => html`<th scope="col">${face}</th>`)}</tr>
    ${FACES.map((first) => html`<tr><th scope="row">${first}</th>${FACES.map((second) => cellView(first, second))}</tr>`)}
  </table>`;
}

export class ThrowMap {
  #map: Answers["board.throws"] | undefined;
  #question = { position: "", readings: "" };
  #filter = "all";

  constructor(
    readonly host: Widget,
    readonly choose: (position: string, dice: string) => void,
  ) {}

  async load(position: string, readings: string): Promise<void> {
    if (position === this.#question.position && readings === this.#question.readings) return;
    this.#map = await this.host.ask("board.throws", { position, readings, other: false });
    this.#question = { position, readings };
  }

  async #otherSide(): Promise<void> {
    const { readings } = this.#question;
    this.#map = await this.host.ask("board.throws", { position: this.#map?.position, readings, other: true });
  }

  view(position: string, dice: string): View {
    const map = this.#map;
    if (!map) return nothing;
    const filter = this.#filter;
    const most = Math.max(SHADES, ...Object.values(map.cells).map((each) => each[filter] ?? 0));
    const cell = (each: string) => {
      const points = map.cells[each]?.[filter] ?? 0;
      const label = filter === "unplayed" ? `gives the opponent ${points}` : `marks ${points}`;
      return {
        text: points || "·",
        label,
        shade: Math.ceil((SHADES * points) / most),
        chosen: each === dice && position === map.position,
      };
    };
    const sides = SIDES.map((name, side): [string, string] => [String(side), name]);
    return html`<div class="tc-row">
        ${select("Thrower", sides, String(map.side), () => this.host.act(() => this.#otherSide()))}
        ${select("Show", FILTERS, filter, (value) => this.host.act(() => (this.#filter = value)))}
      </div>
      ${throwGrid("Throw map", cell, (each) => this.choose(map.position, each))}
      <p class="tc-aside" role="status">${map.summaries[filter]}</p>`;
  }
}
