/** The referee's words on what it shows. The embedded board says the same. */
import { type Message, refused, said } from "../../framework/controller";
import { html, type Markup, nothing } from "../../framework/html";
import { notesView, type Speaker, status } from "../../ui/notes";
import { currentWaypoint, remarkOf } from "../turn/mover";
import { costView, scoresView } from "../turn/view";
import type { Shown } from "./shown";

function remarkOn(shown: Shown): Message | null {
  if (shown.mode === "setup") return shown.remark ?? (shown.draft.fault && refused(shown.draft.fault));
  const { turn, dispute, outcome } = shown;
  if (dispute) return refused({ ...dispute.reason, text: `Not ${dispute.text}. ${dispute.reason.text}` });
  const remark = remarkOf(turn.mover);
  if (!outcome || turn.mover.remark) return remark;
  // The note on a whole play is kept where it says more than that the play was made.
  const saysMore = remark && (remark.rule || currentWaypoint(turn.mover)?.onward.length);
  return saysMore ? { ...remark, text: `${outcome.ruling} ${remark.text}` } : said(outcome.ruling);
}

/** The word on the play, which is what a dispute is about. It stands next to the board. */
export const rulingView = (speaker: Speaker, shown: Shown | null): Markup =>
  status(speaker, nothing, shown && remarkOn(shown));

/** What the throw scores, and what the play leads to. */
export function findingsView(shown: Shown | null): Markup {
  const findings =
    shown?.mode === "judge"
      ? html`${notesView(shown.outcome?.notes ?? [])}${costView(shown.turn)}${scoresView(shown.turn)}`
      : nothing;
  return html`<div class="tc-status" role="status" aria-atomic="false">${findings}</div>`;
}
