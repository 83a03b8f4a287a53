/** What a person may do next in the match. */
import { keyed } from "lit-html/directives/keyed.js";
import { html, type Markup, nothing } from "../../../framework/html";
import type { Action, Side } from "../../../generated/types";
import { currentWaypoint, hasMoved, hintsInView } from "../../../parts/turn/mover";
import { button, fold, inputLine, playLine } from "../../../ui/controls";
import { SIDE_NAMES } from "../../../values";
import type { Page } from "../panel";
import type { PlayController } from "./controller";
import { canUndoAction, goesOnByItself, type OpenMatch, playOf } from "./open-match";
import { waitsForPress } from "./pace";

const actionButton = (controller: PlayController, title: string, action: Action, primary = false): Markup =>
  button(title, () => controller.decide(action), { primary });

function throwView({ match, saved }: OpenMatch, controller: PlayController): Markup {
  const isDraw = match.phase === "draw";
  const thrower = SIDE_NAMES[match.actor];
  if (!saved.realDice) {
    const throwTitle = match.computer === null ? `Throw for ${thrower}` : "Throw";
    const title = isDraw ? "Draw for the first throw" : throwTitle;
    return button(title, () => controller.throwDice(), { primary: true });
  }
  const enter = (text: string) => controller.typeDice(text);
  return isDraw
    ? inputLine("White's die, then Black's", "Enter", enter, { placeholder: "like 35", numeric: true })
    : inputLine(`${thrower}'s dice`, "Enter", enter, { placeholder: "like 65", numeric: true });
}

function playView(open: OpenMatch, controller: PlayController): Markup {
  const waypoint = currentWaypoint(open.mover);
  if (!waypoint) return nothing;
  const { play, made } = waypoint;
  if (play)
    return actionButton(controller, made.length ? "End the turn" : "Pass", playOf(open.match, made), true);
  return html`<span class="tc-prompt" aria-hidden="true">${open.match.prompt}</span>`;
}

/** The button keeps the keyboard's place while the match goes on. */
function waitingView(open: OpenMatch, controller: PlayController): Markup {
  const { actor, computer, phase } = open.match;
  if (waitsForPress(open, controller.state.pace))
    return button("Continue", () => controller.goOn(), { primary: true });
  let title = phase === "play" ? "No move" : "Wait";
  if (actor === computer && phase !== "draw") title = `${SIDE_NAMES[actor]}'s turn`;
  return button(title, () => {}, { primary: true, off: true });
}

function mainView(open: OpenMatch, controller: PlayController, page: Page): Markup {
  const side = open.match.actor;
  if (goesOnByItself(open)) return waitingView(open, controller);
  switch (open.match.phase) {
    case "draw":
    case "throw":
      return throwView(open, controller);
    case "mark": {
      const mark = (text: string) => controller.typeMarking(text);
      return html`${inputLine(`${SIDE_NAMES[side]}'s points`, "Mark", mark, { numeric: true })}
        ${actionButton(controller, "Mark nothing", { kind: "Mark", side, points: 0 })}`;
    }
    case "choose":
      return html`${actionButton(controller, "Stay", { kind: "Choose", side, stay: true }, true)}
        ${actionButton(controller, "Go", { kind: "Choose", side, stay: false })}`;
    case "play":
      return playView(open, controller);
    case "over":
      return html`${button("Rematch", () => controller.rematch(), { primary: true })}
        ${button("Review", page.beginReview)}${button("New match", page.showForm)}`;
    case "call":
      return nothing;
  }
}

function callView(side: Side, isUrgent: boolean, controller: PlayController): Markup {
  const call = (text: string) => controller.callSchool(side, text);
  return fold(
    `${SIDE_NAMES[side]}: is that marking wrong?`,
    html`${inputLine("Points out by", "Call school", call, { numeric: true })}
    <div class="tc-row">${actionButton(controller, "Have it corrected", { kind: "Correct", side })}
      ${actionButton(controller, "Let it stand", { kind: "Accept", side }, isUrgent)}</div>`,
    isUrgent,
  );
}

function helpView(open: OpenMatch, controller: PlayController): Markup {
  const { match, mover, hints, stayOrGoHint } = open;
  const isPersonsTurn = !goesOnByItself(open);
  const canHint = isPersonsTurn && (match.phase === "play" || match.phase === "choose");
  const showsHint = Boolean(stayOrGoHint || hintsInView(hints, mover));
  const replay = () => controller.replayComputersTurn();
  const canReplay = isPersonsTurn && match.computer_has_played;
  return html`<span class="tc-help">${button("Hint", () => controller.toggleHint(), { off: !canHint, pressed: showsHint })}
    ${button("Undo", () => controller.undo(), { off: !hasMoved(mover) && !canUndoAction(open) })}
    ${match.computer === null ? nothing : button("Replay", replay, { off: !canReplay, label: "Replay the computer's turn" })}</span>`;
}

export function actionsView(open: OpenMatch, controller: PlayController, page: Page): Markup {
  const { callers, phase, record } = open.match;
  const calls = goesOnByItself(open)
    ? []
    : callers.map((side) => callView(side, phase === "call", controller));
  // Each action gets new controls, so that no field keeps what was typed for the last one.
  const key = open.saved.id + record;
  return html`<div class="tc-row tc-actions">${keyed(key, mainView(open, controller, page))}
    ${phase === "over" ? nothing : helpView(open, controller)}</div>${keyed(key, calls)}`;
}

/** A learner has not met the notation, and can move by keyboard on the board itself. */
export function typedPlayView(open: OpenMatch, controller: PlayController): Markup {
  if (open.coaching || !currentWaypoint(open.mover)?.onward.length) return nothing;
  const field = playLine("Or type your play", "Play", (text) => controller.typePlay(text));
  return html`${keyed(open.saved.id + open.match.record, field)}`;
}
