/** The chance to win, frame by frame. A slider lies over the picture, for fingers and keyboards alike. */

import { html, type Markup, nothing } from "../../../framework/html";
import type { Report } from "../../../generated/types";
import { valueIn } from "../../../ui/controls";

const HEIGHT = 100;

export function graphView(
  { title, graph, mistakes }: Report,
  index: number,
  go: (index: number) => void,
): Markup {
  const last = Math.max(graph.length - 1, 1);
  const at = (frame: number) => `${frame} ${(HEIGHT * (1 - (graph[frame]?.chance ?? 0))).toFixed(1)}`;
  const curve = graph.map((_, frame) => at(frame)).join("L");
  const newGames = graph
    .map(({ begins_game }, frame) => (begins_game ? `M${frame} 0V${HEIGHT}` : ""))
    .join("");
  // A dot is a very short line. WebKit would stretch one of no length with the picture.
  const dots = mistakes.map(({ frame }) => `M${at(frame)}v0.1`).join("");
  const spoken = graph[index]?.text ?? "";
  return html`<div class="tc-graph">
    <p class="tc-aside" aria-hidden="true">${`${title}:`} <b>${graph[index]?.percent}</b>
      ${mistakes.length ? html`<span class="tc-graph-key">mistakes</span>` : nothing}</p>
    <div><svg viewBox="0 0 ${last} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d="M0 ${HEIGHT}L${curve}V${HEIGHT}z"/><path class="grid" d="M0 ${HEIGHT / 2}H${last}${newGames}"/>
        <path class="curve" d="M${curve}"/><path class="cursor" d="M${index} 0V${HEIGHT}"/><path class="dots" d=${dots}/></svg>
      <input type="range" min="0" max=${graph.length - 1} .value=${String(index)} aria-label=${`${title}, step by step`}
        aria-valuetext=${`Step ${index}: ${spoken}`} @input=${(event: Event) => go(Number(valueIn(event)))}></div></div>`;
}
