/** The referee's words on what it shows. The embedded board says the same. */
import { type Message, refused } from "../core/controller";
import { html, type Markup, nothing } from "../core/html";
import { notesView, type Speaker, status } from "../core/notes";
import { remarkOf } from "../turn/mover";
import { costView, verdictView } from "../turn/view";
import type { Shown } from "./shown";

function remarkOn(shown: Shown): Message | null {
  if (shown.mode === "setup") return shown.remark ?? (shown.draft.fault && refused(shown.draft.fault));
  if (!shown.dispute) return remarkOf(shown.turn.mover);
  const { text, reason } = shown.dispute;
  return refused({ rule: reason.rule, text: `Not ${text}. ${reason.text}` });
}

/** The word on the play comes first, since that is what a dispute is about. */
export function rulingView(speaker: Speaker, shown: Shown | null): Markup {
  const verdict =
    shown?.mode === "judge"
      ? html`${notesView(shown.outcome)}${costView(shown.turn)}${verdictView(shown.turn)}`
      : nothing;
  return html`${status(speaker, nothing, shown && remarkOn(shown))}
    <div class="tc-status" role="status" aria-atomic="false">${verdict}</div>`;
}

export const readingsInWords = (readings: string): string => readings || "the default readings";
