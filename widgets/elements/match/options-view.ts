/** What can be changed while a match is played, and the ways out of it. */

import { html, type Markup, nothing } from "../../framework/html";
import type { Props } from "../../framework/widget";
import { button, type Choices, fold, select, viewButtons } from "../../ui/controls";
import { paragraph } from "../../ui/notes";
import type { MatchController } from "./controller";
import type { Game } from "./game";
import type { Pace } from "./pace";
import { DICE_KINDS } from "./setup-view";

const PACES: Choices<Pace> = [
  ["step", "Step by step"],
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
];

const TRUST =
  "Whoever opens it can review the match, or play on. To play at a distance, make your turn and send a new link each time. " +
  "The dice rest on trust: nothing stops a player from looking ahead or changing them.";

export function optionsView(
  { state, controller }: Props<MatchController>,
  { match, saved, mover }: Game,
): Markup {
  const setDice = (kind: string) => controller.amend(() => ({ realDice: kind === "real" }));
  const ownReadings =
    match.readings === state.readings
      ? nothing
      : paragraph(
          `This match keeps the readings it began with: ${match.readings || "the defaults"}.`,
          "tc-aside",
        );
  return html`${ownReadings}${fold(
    "Options",
    html`<div class="tc-row">
      ${select("Pace", PACES, state.pace, (pace) => controller.setPace(pace))}
      ${select("Dice", DICE_KINDS, saved.realDice ? "real" : "screen", setDice)}
      ${viewButtons(mover.view, (which) => controller.toggleView(which))}</div>`,
  )}`;
}

export function coachButton({ match, saved }: Game, controller: MatchController): Markup {
  const toggle = () => controller.amend(({ coached }) => ({ coached: !coached }));
  return match.can_be_coached ? button(saved.coached ? "Coach off" : "Coach on", toggle) : nothing;
}

const addressOf = (link: string): string => `${location.origin}${location.pathname}#${link}`;

export const linkButton = (controller: MatchController): Markup =>
  button("Copy link", () => controller.copyLink(addressOf));

/** A link that has been copied stays in view until the match moves on. */
export function copiedLinkView({ state: { copied, game } }: Props<MatchController>): Markup {
  const link = copied?.what === "link" && copied.record === game?.match.record ? copied : null;
  const result = link?.succeeded ? "The link is copied." : "Select the link below, and copy it.";
  return html`<div role="status">${link ? paragraph(`${result} ${TRUST}`, "tc-message tc-reveal") : nothing}</div>
    ${link ? html`<textarea aria-label="Link to this match" readonly rows="2" .value=${link.text}></textarea>` : nothing}`;
}
