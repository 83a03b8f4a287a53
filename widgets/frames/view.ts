/** The controls and words of a playback. */
import { button } from "../core/controls";
import { html, type Markup, nothing } from "../core/html";
import { paragraph, type Speaker, status } from "../core/notes";
import type { Score } from "../generated/types";
import { remarkOf } from "../turn/mover";
import type { TurnEvent } from "../turn/turn";
import { costView, diceView, tabsView, verdictView } from "../turn/view";
import { SIDE_NAMES, SIDES } from "../values";
import type { Playback, PlaybackEvent } from "./playback";

type Send = (event: PlaybackEvent) => void;

const toTrial = (send: Send) => (event: TurnEvent) => send({ kind: "turn", event });

export function playbackControls({ index, count, trial }: Playback, send: Send): Markup {
  const goBy = (frames: number) => () => send({ kind: "go by", frames });
  if (trial)
    return html`${diceView(trial, toTrial(send))}
      ${button("Return", goBy(0), { primary: true, label: "Return to the steps" })}`;
  return html`${button("‹ Back", goBy(-1), { off: index === 0, label: "Back" })}
    ${button("Next ›", goBy(1), { off: index === count - 1, primary: true, label: "Next" })}
    ${button("Try a move", () => send({ kind: "try" }))}
    <span class="tc-aside">${`${index} / ${count - 1}`}</span>`;
}

const scoreView = ({ markers, lines }: Score): Markup =>
  html`<p class="tc-score">${SIDES.map(
    (side) =>
      html`<span><i class="tc-chip tc-side-${side}"></i>${SIDE_NAMES[side]} <b>${markers[side]}</b> <small>${`lines ${lines[side]}`}</small></span> `,
  )}</p>`;

/** `words` gives the current frame in full, for screen readers. */
export function playbackStatus(
  speaker: Speaker,
  playback: Playback,
  words: () => string,
  send: Send,
): Markup {
  const { frame, trial, isChosen } = playback;
  const content = trial
    ? html`${verdictView(trial)}${costView(trial)}`
    : html`${frame ? scoreView(frame.score) : nothing}${isChosen ? paragraph(words(), "tc-unseen") : nothing}`;
  const tabs = trial ? tabsView(trial, toTrial(send)) : nothing;
  return html`${status(speaker, content, trial && remarkOf(trial.mover))}${tabs}`;
}

/** What a key does to a playback. Fields and the board's points keep their own arrow keys. */
function eventForKey(event: KeyboardEvent, { count, trial }: Playback): PlaybackEvent | undefined {
  const isTaken = (event.target as Element).matches("input, select, textarea, .tc-point");
  if (isTaken || trial || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const events: Record<string, PlaybackEvent> = {
    ArrowLeft: { kind: "go by", frames: -1 },
    ArrowRight: { kind: "go by", frames: 1 },
    Home: { kind: "go", index: 0 },
    End: { kind: "go", index: count - 1 },
  };
  return events[event.key];
}

/** A keydown handler for the playback that `shown` gives, if a playback is shown. */
export const playbackKeys =
  (shown: () => Playback | null, send: Send) =>
  (key: KeyboardEvent): void => {
    const playback = shown();
    const event = playback && eventForKey(key, playback);
    if (!event) return;
    key.preventDefault();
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
