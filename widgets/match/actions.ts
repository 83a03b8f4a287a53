/** What a person may do next in the match. */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { throwDice } from "../dice";
import type { MatchState } from "../engine/answers";
import { SIDES } from "../site";
import { button, entry, type View } from "../views";
import type { Session } from "./session";

export function actionsView(session: Session, state: MatchState): View {
  const { host, mover } = session;
  // A second press must not land on whatever comes next.
  const once = (task: () => unknown) => host.act(() => session.state === state && task());
  const act = (words: string, who?: string) => once(() => session.act(words, who));
  const primary = (title: string, words: () => string) =>
    button(title, () => act(words()), { primary: true });

  function main(): View {
    if (session.computerIsBusy)
      return button("The computer is playing", () => {}, { primary: true, off: true });
    switch (state.phase) {
      case "draw":
        if (!session.realDice) return primary("Draw for the first throw", throwDice);
        return entry("White's die, then Black's", "Enter", act, { placeholder: "like 35", numeric: true });
      case "throw":
        if (!session.realDice) return primary(`Throw for ${SIDES[state.actor]}`, throwDice);
        return entry(`${SIDES[state.actor]}'s dice`, "Enter", act, { placeholder: "like 65", numeric: true });
      case "mark":
        return entry(`${SIDES[state.actor]}'s points`, "Mark", (text) => act(`marks ${text || 0}`), {
          placeholder: "0",
          numeric: true,
        });
      case "choose":
        return html`${primary("Stay", () => "stay")}${button("Go", () => act("go"))}`;
      case "play": {
        const whole = mover.step?.play;
        return html`${whole ? primary(whole === "pass" ? "Pass" : `Play ${whole}`, () => whole) : nothing}
          ${mover.step?.onward.length ? entry("Move on the board, or type", "Play", (text) => once(() => mover.type(text)), { placeholder: "like 1/7 1/6" }) : nothing}`;
      }
      default:
        return nothing;
    }
  }

  const calls = state.callers.map((side) => {
    const who = SIDES[side];
    const urgent = state.phase === "call";
    return html`<details class="tc-call" ?open=${urgent}><summary>${who}: is that marking wrong?</summary>
      ${entry("Points out by", "Call school", (text) => act(`school ${text}`, who), { numeric: true })}
      <div class="tc-row">${button("Have it corrected", () => act("correct", who))}
        ${button("Let it stand", () => act("accept", who), { primary: urgent })}</div></details>`;
  });
  return html`${keyed(state, html`<div class="tc-row tc-actions">${main()}</div>${session.computerIsBusy ? nothing : calls}`)}`;
}
