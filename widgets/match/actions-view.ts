/** What a person may do next in the match. */
import { keyed } from "lit-html/directives/keyed.js";
import { button, entry } from "../core/controls";
import { html, type Markup, nothing } from "../core/html";
import type { Action, Hints, Side } from "../generated/types";
import { here } from "../turn/mover";
import { SIDE_NAMES } from "../values";
import type { MatchController } from "./controller";
import {
  type Game,
  isComputersTurn,
  markingOf,
  nextThrow,
  playOf,
  typedCall,
  typedMarking,
  typedThrow,
} from "./game";

const actionButton = (controller: MatchController, title: string, action: Action, primary = false): Markup =>
  button(title, () => controller.decide(() => action), { primary });

const choiceOf = ({ match }: Game, stay: boolean): Action => ({ kind: "Choose", side: match.actor, stay });

function throwView({ match, saved }: Game, controller: MatchController): Markup {
  const isDraw = match.phase === "draw";
  const thrower = SIDE_NAMES[match.actor];
  if (!saved.realDice) {
    const title = isDraw ? "Draw for the first throw" : `Throw for ${thrower}`;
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
  const { play, made, onward } = waypoint;
  const confirm = play
    ? actionButton(controller, made.length ? `Play ${play}` : "Pass", playOf(game, made), true)
    : nothing;
  const field = onward.length
    ? entry("Move on the board, or type", "Play", (text) => controller.typePlay(text), {
        placeholder: "like 1/7 1/6",
      })
    : nothing;
  return html`${confirm}${field}`;
}

function mainView(game: Game, controller: MatchController): Markup {
  if (isComputersTurn(game)) return button("The computer is playing", () => {}, { primary: true, off: true });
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
    case "call":
    case "over":
      return nothing;
  }
}

function callView(side: Side, isUrgent: boolean, controller: MatchController): Markup {
  const call = (text: string) => controller.decide(() => typedCall(side, text));
  return html`<details class="tc-fold" ?open=${isUrgent}>
    <summary>${`${SIDE_NAMES[side]}: is that marking wrong?`}</summary>
    ${entry("Points out by", "Call school", call, { numeric: true })}
    <div class="tc-row">${actionButton(controller, "Have it corrected", { kind: "Correct", side })}
      ${actionButton(controller, "Let it stand", { kind: "Accept", side }, isUrgent)}</div></details>`;
}

export function actionsView(game: Game, controller: MatchController): Markup {
  const { callers, phase, record } = game.match;
  const calls = isComputersTurn(game)
    ? []
    : callers.map((side) => callView(side, phase === "call", controller));
  // Each action gets new controls, so that no field keeps what was typed for the last one.
  return html`${keyed(game.saved.id + record, html`<div class="tc-row tc-actions">${mainView(game, controller)}</div>${calls}`)}`;
}

export function hintsView(game: Game, { plays, choices }: Hints, controller: MatchController): Markup {
  const item = (title: string, action: Action, chance: string, text = "") =>
    html`<li>${actionButton(controller, title, action)} <b>${`${chance} to win.`}</b> ${text}</li>`;
  return html`<ol class="tc-hints">
    ${plays.map(({ play, moves, chance, text }) => item(play, playOf(game, moves), chance, text))}
    ${choices.map(({ stay, chance }) => item(stay ? "stay" : "go", choiceOf(game, stay), chance))}</ol>`;
}
