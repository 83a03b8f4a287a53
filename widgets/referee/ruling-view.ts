/** The referee's words on what it shows. The embedded board says the same. */
import { type Message, refused, said } from "../core/controller";
import { html, type Markup, nothing } from "../core/html";
import { notesView, type Speaker, status } from "../core/notes";
import { here, remarkOf } from "../turn/mover";
import { costView, verdictView } from "../turn/view";
import type { Shown } from "./shown";

function remarkOn(shown: Shown): Message | null {
  if (shown.mode === "setup") return shown.remark ?? (shown.draft.fault && refused(shown.draft.fault));
  const { turn, dispute, outcome } = shown;
  if (dispute) return refused({ ...dispute.reason, text: `Not ${dispute.text}. ${dispute.reason.text}` });
  const remark = remarkOf(turn.mover);
  if (!outcome || turn.mover.remark) return remark;
  // The note on a whole play is kept where it says more than that the play was made.
  const saysMore = remark && (remark.rule || here(turn.mover)?.onward.length);
  return saysMore ? { ...remark, text: `${outcome.ruling} ${remark.text}` } : said(outcome.ruling);
}

/** The word on the play comes first, since that is what a dispute is about. */
export function rulingView(speaker: Speaker, shown: Shown | null): Markup {
  const verdict =
    shown?.mode === "judge"
      ? html`${notesView(shown.outcome?.notes ?? [])}${costView(shown.turn)}${verdictView(shown.turn)}`
      : nothing;
  return html`${status(speaker, nothing, shown && remarkOn(shown))}
    <div class="tc-status" role="status" aria-atomic="false">${verdict}</div>`;
}

export const readingsInWords = (readings: string): string => readings || "the default readings";
