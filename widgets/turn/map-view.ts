/** The throw map: what each of the 36 throws marks. */
import { type Choices, SIDE_CHOICES, select } from "../core/controls";
import { html, type Markup, nothing } from "../core/html";
import { type Cell, DARKEST, throwGrid } from "../core/throw-grid";
import type { MapFilter } from "../generated/types";
import { type Dice, writtenThrow } from "../values";
import type { Turn, TurnEvent } from "./turn";

const FILTERS: Choices<MapFilter> = [
  ["all", "All points"],
  ["hit", "Hits"],
  ["corner-hit", "The corner"],
  ["jan", "Jans"],
  ["march", "The march"],
  ["unplayed", "Unplayable"],
];

export function throwMapView({ map, filter, mover }: Turn, send: (event: TurnEvent) => void): Markup {
  if (!map) return nothing;
  const { points, summary } = map.filters[filter];
  const most = Math.max(DARKEST, ...Object.values(points));
  const cellFor = (dice: Dice): Cell => {
    const marked = points[writtenThrow(dice)] ?? 0;
    return {
      text: marked || "·",
      label: filter === "unplayed" ? `gives the opponent ${marked}` : `marks ${marked}`,
      shade: Math.ceil((DARKEST * marked) / most),
      chosen: writtenThrow(dice) === writtenThrow(mover.dice) && mover.position === map.position,
    };
  };
  return html`<div class="tc-row">
      ${select("Thrower", SIDE_CHOICES, map.thrower, (side) => send({ kind: "thrower", side }))}
      ${select("Show", FILTERS, filter, (chosen) => send({ kind: "filter", filter: chosen }))}
    </div>
    ${throwGrid("Throw map", cellFor, (dice) => send({ kind: "cell", dice }))}
    <p class="tc-aside" role="status">${summary}</p>`;
}
