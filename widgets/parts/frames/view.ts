/** The controls and words of a playback. */

import { html, type Markup, nothing } from "../../framework/html";
import type { Score } from "../../generated/types";
import { isShortcut } from "../../ui/arrows";
import { button } from "../../ui/controls";
import { type Speaker, status } from "../../ui/notes";
import { SIDE_NAMES, SIDES } from "../../values";
import { remarkOf } from "../turn/mover";
import type { TurnEvent } from "../turn/turn";
import { costView, diceView, hintButton, tabsView, turnsHintView, verdictView } from "../turn/view";
import type { Playback, PlaybackEvent } from "./playback";

type Send = (event: PlaybackEvent) => void;

const toTryout = (send: Send) => (event: TurnEvent) => send({ kind: "turn", event });

export function playbackControls({ index, count, frame, tryout }: Playback, send: Send): Markup {
  const goBy = (frames: number) => () => send({ kind: "go by", frames });
  const hint = () => {
    send({ kind: "try" });
    send({ kind: "turn", event: { kind: "toggle hint" } });
  };
  if (tryout)
    return html`${diceView(tryout, toTryout(send))}${hintButton(tryout, toTryout(send))}
      ${button("Return", goBy(0), { primary: true, label: "Return to the steps" })}`;
  return html`${button("‹ Back", goBy(-1), { off: index === 0, label: "Back" })}
    ${button("Next ›", goBy(1), { off: index === count - 1, primary: true, label: "Next" })}
    ${button("Try a move", () => send({ kind: "try" }))}
    ${button("Hint", hint, { off: !frame?.dice })}
    <span class="tc-aside">${`${index} / ${count - 1}`}</span>`;
}

export const scoreView = ({ markers, lines }: Score): Markup =>
  html`<p class="tc-score">${SIDES.map(
    (side) =>
      html`<span><i class="tc-chip tc-side-${side}"></i>${SIDE_NAMES[side]} <b>${markers[side]}</b> <small>${`lines ${lines[side]}`}</small></span> `,
  )}</p>`;

/** `words` are said of the current frame, unless the reader is trying a move. */
export function playbackStatus(speaker: Speaker, playback: Playback, words: Markup, send: Send): Markup {
  const { tryout } = playback;
  const content = tryout ? html`${verdictView(tryout)}${costView(tryout)}` : words;
  const hint = tryout ? turnsHintView(tryout, toTryout(send)) : nothing;
  const tabs = tryout ? tabsView(tryout, toTryout(send)) : nothing;
  return html`${status(speaker, content, tryout && remarkOf(tryout.mover))}${hint}${tabs}`;
}

/** A keydown handler for the playback that `shown` gives. Fields and the board's points keep their own arrow keys. */
export const playbackKeys = (shown: () => Playback | undefined, send: Send) => (press: KeyboardEvent) => {
  const playback = shown();
  const isTaken = (press.target as Element).matches("input, select, textarea, .tc-point");
  if (!playback || playback.tryout || isTaken || isShortcut(press)) return;
  const events: Record<string, PlaybackEvent> = {
    ArrowLeft: { kind: "go by", frames: -1 },
    ArrowRight: { kind: "go by", frames: 1 },
    Home: { kind: "go", index: 0 },
    End: { kind: "go", index: playback.count - 1 },
  };
  const event = events[press.key];
  if (!event) return;
  press.preventDefault();
  send(event);
};

/** Mark the current item of a list of frames, and scroll the list alone to it. */
export function highlight(list: HTMLElement, index: number): void {
  const item = list.children[index];
  if (!(item instanceof HTMLElement) || item.hasAttribute("aria-current")) return;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  item.setAttribute("aria-current", "step");
  if (index || list.scrollTop)
    list.scrollTop = item.offsetTop - Math.max(0, (list.clientHeight - item.offsetHeight) / 2);
}
