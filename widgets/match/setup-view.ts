/** The form that starts a match. */
import { type Choices, submitted } from "../core/controls";
import { html, type Markup } from "../core/html";
import { type COMPUTER_LEVELS, LIMITS, type MATCH_LENGTHS } from "../generated/constants";
import type { Side } from "../generated/types";
import { BLACK, SIDE_NAMES, SIDES, WHITE } from "../values";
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
    view: { flip: playsBlack, mirror: false },
    realDice: dice === "real",
  };
}

export const setupView = (start: (terms: Terms) => void, cancel: Markup): Markup =>
  html`<form class="tc-setup" @submit=${submitted((fields) => start(termsOf(fields)))}>
    <div class="tc-row"><button class="tc-button tc-primary">Start the match</button>${cancel}</div>
    ${field("Opponent", "opponent", [...Object.entries(LEVELS), ["person", "A person, here"]])}
    ${field("You play", "colour", Object.entries({ White: "White", Black: "Black" }))}
    ${field("Length", "length", Object.entries(LENGTHS))}
    ${field("Dice", "dice", DICE_KINDS)}
    ${field("Marking", "marking", Object.entries({ automatic: "Automatic", "by hand": "By hand, with school" }))}
    ${SIDES.map(nameField)}
  </form>`;
