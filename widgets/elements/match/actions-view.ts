/** What a person may do next in the match. */
import { keyed } from "lit-html/directives/keyed.js";
import { html, type Markup, nothing } from "../../framework/html";
import type { Action, Side } from "../../generated/types";
import { hintsInView } from "../../parts/hints/hints";
import { hasMoved, here } from "../../parts/turn/mover";
import { button, entry, fold } from "../../ui/controls";
import { SIDE_NAMES } from "../../values";
import type { MatchController } from "./controller";
import {
  canUndoAction,
  type Game,
  goesOnByItself,
  markingOf,
  nextThrow,
  playOf,
  typedCall,
  typedMarking,
  typedThrow,
} from "./game";
import { type Pace, waitsForPress } from "./pace";

const actionButton = (controller: MatchController, title: string, action: Action, primary = false): Markup =>
  button(title, () => controller.decide(() => action), { primary });

const choiceOf = ({ match }: Game, stay: boolean): Action => ({ kind: "Choose", side: match.actor, stay });

function throwView({ match, saved }: Game, controller: MatchController): Markup {
  const isDraw = match.phase === "draw";
  const thrower = SIDE_NAMES[match.actor];
  if (!saved.realDice) {
    const throwTitle = match.computer === null ? `Throw for ${thrower}` : "Throw";
    const title = isDraw ? "Draw for the first throw" : throwTitle;
    return button(title, () => controller.decide(nextThrow), { primary: true });
  }
  const enter = (text: string) => controller.decide((game, ask) => typedThrow(game, text, ask));
  return isDraw
    ? entry("White's die, then Black's", "Enter", enter, { placeholder: "like 35", numeric: true })
    : entry(`${thrower}'s dice`, "Enter", enter, { placeholder: "like 65", numeric: true });
}

function playView(game: Game, controller: MatchController): Markup {
  const waypoint = here(game.mover);
  if (!waypoint) return nothing;
  const { play, made } = waypoint;
  if (play) return actionButton(controller, made.length ? "End the turn" : "Pass", playOf(game, made), true);
  return html`<span class="tc-prompt" aria-hidden="true">${game.match.prompt}</span>`;
}

/** The button keeps the keyboard's place while the match goes on. */
function waitingView(game: Game, pace: Pace, controller: MatchController): Markup {
  const { actor, computer, phase } = game.match;
  if (waitsForPress(game, pace)) return button("Continue", () => controller.goOn(), { primary: true });
  const ownTurn = phase === "play" ? "No move" : "Wait";
  return button(actor === computer && phase !== "draw" ? `${SIDE_NAMES[actor]}'s turn` : ownTurn, () => {}, {
    primary: true,
    off: true,
  });
}

function mainView(game: Game, pace: Pace, controller: MatchController): Markup {
  if (goesOnByItself(game)) return waitingView(game, pace, controller);
  switch (game.match.phase) {
    case "draw":
    case "throw":
      return throwView(game, controller);
    case "mark": {
      const mark = (text: string) => controller.decide((current) => typedMarking(current, text));
      return html`${entry(`${SIDE_NAMES[game.match.actor]}'s points`, "Mark", mark, { numeric: true })}
        ${actionButton(controller, "Mark nothing", markingOf(game, 0))}`;
    }
    case "choose":
      return html`${actionButton(controller, "Stay", choiceOf(game, true), true)}
        ${actionButton(controller, "Go", choiceOf(game, false))}`;
    case "play":
      return playView(game, controller);
    case "over":
      return html`${button("Rematch", () => controller.rematch(), { primary: true })}
        ${button("Review", () => controller.review())}${button("New match", () => controller.showForm())}`;
    case "call":
      return nothing;
  }
}

function callView(side: Side, isUrgent: boolean, controller: MatchController): Markup {
  const call = (text: string) => controller.decide(() => typedCall(side, text));
  return fold(
    `${SIDE_NAMES[side]}: is that marking wrong?`,
    html`${entry("Points out by", "Call school", call, { numeric: true })}
    <div class="tc-row">${actionButton(controller, "Have it corrected", { kind: "Correct", side })}
      ${actionButton(controller, "Let it stand", { kind: "Accept", side }, isUrgent)}</div>`,
    isUrgent,
  );
}

function helpView(game: Game, controller: MatchController): Markup {
  const { match, mover, hints, hintOnChoice } = game;
  const isOnesOwn = !goesOnByItself(game);
  const canHint = isOnesOwn && (match.phase === "play" || match.phase === "choose");
  const showsHint = Boolean(hintOnChoice || hintsInView(hints, mover));
  const again = () => controller.seeAgain();
  const canSeeAgain = isOnesOwn && match.computer_has_played;
  return html`<span class="tc-help">${button("Hint", () => controller.hint(), { off: !canHint, pressed: showsHint })}
    ${button("Undo", () => controller.undo(), { off: !hasMoved(mover) && !canUndoAction(game) })}
    ${match.computer === null ? nothing : button("Replay", again, { off: !canSeeAgain, label: "Replay the computer's turn" })}</span>`;
}

export function actionsView(game: Game, pace: Pace, controller: MatchController): Markup {
  const { callers, phase, record } = game.match;
  const calls = goesOnByItself(game)
    ? []
    : callers.map((side) => callView(side, phase === "call", controller));
  // Each action gets new controls, so that no field keeps what was typed for the last one.
  const key = game.saved.id + record;
  return html`<div class="tc-row tc-actions">${keyed(key, mainView(game, pace, controller))}
    ${phase === "over" ? nothing : helpView(game, controller)}</div>${keyed(key, calls)}`;
}

/** A learner has not met the notation, and can move by keyboard on the board itself. */
export function typedPlayView(game: Game, controller: MatchController): Markup {
  if (game.coaching || !here(game.mover)?.onward.length) return nothing;
  const field = entry("Or type your play", "Play", (text) => controller.typePlay(text), {
    placeholder: "like 1/7 1/6",
  });
  return html`${keyed(game.saved.id + game.match.record, field)}`;
}
