/** The reader's tally as a table, with a bar for each outcome over the outline that the engine expects. */
import { html, type Markup, nothing } from "../../framework/html";
import type { TrialOutcome } from "../../generated/types";
import { writtenThrow } from "../../values";
import { type TrialsState, timesFallen } from "./controller";

/** The longest outline leaves this much room for a bar to overshoot, before the scale must shrink. */
const HEADROOM = 1.25;

export const withCommas = (count: number): string => count.toLocaleString("en");

export const lastOutcome = ({ outcomes, last }: TrialsState): TrialOutcome | undefined =>
  outcomes?.find(({ throws }) => throws.includes(writtenThrow(last)));

export function tallyView(state: TrialsState): Markup {
  const { outcomes, distance, total, toCome } = state;
  if (!outcomes) return nothing;
  const shareSeen = (outcome: TrialOutcome) => (total ? timesFallen(state, outcome) / total : 0);
  const longest = Math.max(...outcomes.flatMap((each) => [each.share * HEADROOM, shareSeen(each)]));
  const latest = toCome ? undefined : lastOutcome(state);
  const rowView = (outcome: TrialOutcome) => html`<tr ?data-latest=${outcome === latest}>
    <th scope="row">${outcome.name}</th>
    <td class="tc-track" aria-hidden="true"
      style="--seen:${shareSeen(outcome) / longest};--expected:${outcome.share / longest}"><i></i></td>
    <td>${withCommas(timesFallen(state, outcome))}</td>
    <td>${total ? `${(100 * shareSeen(outcome)).toFixed(1)}%` : "–"}</td>
    <td>${outcome.percent}</td>
  </tr>`;
  return html`<table class="tc-counts" aria-label="Your throws">
    <thead><tr>
      <th scope="col">${distance === null ? "Sum" : "Result"}</th><td aria-hidden="true"></td>
      <th scope="col">Times</th><th scope="col">Share</th><th scope="col">Chance</th>
    </tr></thead>
    <tbody>${outcomes.map(rowView)}</tbody>
  </table>`;
}
