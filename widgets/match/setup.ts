/** The form that starts a match. */
import { html } from "lit-html";
import { readings } from "../readings";
import { site } from "../site";
import { submitted, type View } from "../views";

export interface Choice {
  /** The lines at the top of the record. */
  headers: Record<string, string>;
  realDice: boolean;
  view: string;
}

const field = (label: string, name: string, options: Record<string, string>) =>
  html`<label class="tc-field"><span>${label}</span><select name=${name} aria-label=${label}>
    ${Object.entries(options).map(([value, text]) => html`<option value=${value}>${text}</option>`)}</select></label>`;

const nameField = (side: string) =>
  html`<label class="tc-field"><span>${side}'s name</span>
    <input name=${side} maxlength=${site.limits.name} placeholder="optional" autocomplete="off"></label>`;

function choice({ opponent = "", colour, dice, ...headers }: Record<string, string>): Choice {
  const computer = opponent.startsWith("level")
    ? { Computer: `${colour === "Black" ? "White" : "Black"} ${opponent}` }
    : null;
  return {
    headers: { ...headers, ...computer, Readings: readings.text },
    realDice: dice === "real",
    view: colour === "Black" ? "flip" : "",
  };
}

export const setupView = (start: (choice: Choice) => void, cancel: View): View =>
  html`<form class="tc-setup" @submit=${submitted((fields) => start(choice(fields)))}>
    ${field("Opponent", "opponent", {
      "level 1": "Computer: beginner",
      "level 2": "Computer: good",
      "level 3": "Computer: strongest",
      person: "A person, here",
    })}
    ${field("You play", "colour", { White: "White", Black: "Black" })}
    ${field("Length", "Match", { "1 game": "One game", "6 lines": "Six lines", "8 lines": "Eight lines" })}
    ${field("Dice", "dice", { screen: "Thrown here", real: "Real, typed in" })}
    ${field("Marking", "Marking", { automatic: "Automatic", "by hand": "By hand, with school" })}
    ${nameField("White")}${nameField("Black")}
    <div class="tc-row"><button class="tc-button tc-primary">Start the match</button>${cancel}</div>
  </form>`;
