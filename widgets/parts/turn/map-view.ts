/** The throw map: what each of the 36 throws scores. */
import { keyed } from "lit-html/directives/keyed.js";
import { html, type Markup, nothing } from "../../framework/html";
import type { MapFilter } from "../../generated/types";
import { type Choices, SIDE_CHOICES, select } from "../../ui/controls";
import { type Cell, DARKEST, throwGrid } from "../../ui/throw-grid";
import { type Dice, writtenThrow } from "../../values";
import type { Turn, TurnEvent } from "./turn";

const FILTERS: Choices<MapFilter> = [
  ["all", "All points"],
  ["hit", "Hits"],
  ["corner-hit", "The corner"],
  ["jan", "Jans"],
  ["march", "The march"],
  ["unplayed", "Unplayable"],
];

/** `verdict` is that of the cell which the reader has chosen. */
export function throwMapView(
  { map, filter, mover }: Turn,
  verdict: Markup,
  send: (event: TurnEvent) => void,
): Markup {
  if (!map) return nothing;
  const { points, summary } = map.filters[filter];
  const most = Math.max(DARKEST, ...Object.values(points));
  const cellFor = (dice: Dice): Cell => {
    const scored = points[writtenThrow(dice)] ?? 0;
    return {
      text: scored || "·",
      label: filter === "unplayed" ? `gives the opponent ${scored}` : `scores ${scored}`,
      shade: Math.ceil((DARKEST * scored) / most),
      chosen: writtenThrow(dice) === writtenThrow(mover.dice) && mover.position === map.position,
    };
  };
  return html`<div class="tc-row">
      ${select("Thrower", SIDE_CHOICES, map.thrower, (side) => send({ kind: "thrower", side }))}
      ${select("Show", FILTERS, filter, (chosen) => send({ kind: "filter", filter: chosen }))}
    </div>
    ${throwGrid("Throw map", cellFor, (dice) => send({ kind: "cell", dice }))}
    <div role="status">${verdict === nothing ? nothing : keyed(mover.dice, html`<div class="tc-reveal">${verdict}</div>`)}</div>
    <p class="tc-aside" role="status">${summary}</p>`;
}
