/** The form that starts a match. */

import { html, type Markup } from "../../framework/html";
import { type COMPUTER_LEVELS, LIMITS, type MATCH_LENGTHS } from "../../generated/constants";
import type { Side } from "../../generated/types";
import { button, type Choices, fold, submitted } from "../../ui/controls";
import { paragraph } from "../../ui/notes";
import { BLACK, SIDE_NAMES, SIDES, viewFrom, WHITE } from "../../values";
import type { Terms } from "./controller";

const LEVELS: Record<(typeof COMPUTER_LEVELS)[number], string> = {
  1: "Computer: beginner",
  2: "Computer: good",
  3: "Computer: strongest",
};
const LENGTHS: Record<(typeof MATCH_LENGTHS)[number], string> = {
  1: "One game",
  6: "Six lines",
  8: "Eight lines",
};

export const DICE_KINDS: Choices<"screen" | "real"> = [
  ["screen", "Thrown here"],
  ["real", "Real, typed in"],
];

const field = (label: string, name: string, choices: Choices<string>): Markup =>
  html`<label class="tc-field"><span>${label}</span><select name=${name} aria-label=${label}>
    ${choices.map(([value, text]) => html`<option value=${value}>${text}</option>`)}</select></label>`;

const nameField = (side: Side): Markup =>
  html`<label class="tc-field"><span>${`${SIDE_NAMES[side]}'s name`}</span>
    <input name=${SIDE_NAMES[side]} maxlength=${LIMITS.name} placeholder="optional" autocomplete="off"></label>`;

function termsOf({
  opponent,
  colour,
  length,
  dice,
  marking,
  White = "",
  Black = "",
}: Record<string, string>): Terms {
  const playsBlack = colour === "Black";
  return {
    length: Number(length),
    by_hand: marking === "by hand",
    names: [White, Black],
    computer: opponent === "person" ? null : { side: playsBlack ? WHITE : BLACK, level: Number(opponent) },
    view: viewFrom(playsBlack ? BLACK : WHITE),
    realDice: dice === "real",
    coached: false,
  };
}

/** What the form gives if no option is touched. */
const USUAL_FIELDS = { opponent: "1", colour: "White", length: "1", dice: "screen", marking: "automatic" };
const COACHED_GAME: Terms = { ...termsOf(USUAL_FIELDS), coached: true };

type Start = (terms: Terms) => void;

export const setupView = (start: Start, cancel: Markup): Markup =>
  html`<form @submit=${submitted((fields) => start(termsOf(fields)))}>
    <div class="tc-row tc-actions"><button class="tc-button tc-primary">Start a game</button>
      ${button("Play with a coach", () => start(COACHED_GAME))}${cancel}</div>
    ${paragraph("You play White against the computer's easiest level, unless you change the options.", "tc-aside")}
    ${fold(
      "Options",
      html`<div class="tc-setup">
        ${field("Opponent", "opponent", [...Object.entries(LEVELS), ["person", "A person, here or by link"]])}
        ${field("You play", "colour", Object.entries({ White: "White", Black: "Black" }))}
        ${field("Length", "length", Object.entries(LENGTHS))}
        ${field("Dice", "dice", DICE_KINDS)}
        ${field("Marking", "marking", Object.entries({ automatic: "Automatic", "by hand": "By hand, with school" }))}
        ${SIDES.map(nameField)}</div>
        <div class="tc-row"><button class="tc-button">Start with these options</button></div>`,
    )}</form>`;

export const coachsSetupView = (start: Start, cancel: Markup): Markup =>
  html`<div class="tc-row tc-actions">${button("Start the game", () => start(COACHED_GAME), { primary: true })}${cancel}</div>
    ${paragraph("You play the white stones against the computer, at its easiest level. A coach asks what you score, explains each rule as it comes up, and lets you take back a bad move.")}`;
