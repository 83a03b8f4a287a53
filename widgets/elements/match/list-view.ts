/** My matches: every match in this browser, and those that the reader has deleted. */
import { repeat } from "lit-html/directives/repeat.js";
import { html, type Markup, nothing } from "../../framework/html";
import type { Props } from "../../framework/widget";
import { button, fold } from "../../ui/controls";
import { paragraph } from "../../ui/notes";
import type { MatchController } from "./controller";
import type { SavedMatch } from "./shelf";

function whenPlayed({ played }: SavedMatch): string {
  return played ? new Date(played).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }) : "";
}

function row({ state, controller }: Props<MatchController>, match: SavedMatch): Markup {
  const { id, deleted, fault } = match;
  const { players = "A match", standing = "" } = state.summaries[id] ?? {};
  const isOpen = id === state.game?.saved.id && state.screen.kind === "play";
  const when = whenPlayed(match);
  const act = (title: string, press: () => void, off = false) =>
    button(title, press, { off, label: `${title}: ${players}, ${when}` });
  const first = deleted
    ? act("Erase for good", () => controller.erase(id))
    : act(isOpen ? "On the board" : "Open", () => controller.open(id), isOpen);
  // The way back takes the place of Delete, so the keyboard is on it, and a double tap does no harm.
  const second = act(deleted ? "Bring back" : "Delete", () => controller.setDeleted(id, !deleted));
  return html`<li aria-current=${isOpen ? "true" : nothing} ?data-deleted=${deleted}>
    ${paragraph(players, "tc-players")}${paragraph(deleted ? "Deleted." : standing)}
    ${fault ? paragraph("Not stored: it ends with this visit.", "tc-wrong") : nothing}
    <div class="tc-row">${paragraph(when, "tc-aside")}${first}${second}</div></li>`;
}

const list = (props: Props<MatchController>, label: string, matches: SavedMatch[]): Markup =>
  html`<ul class="tc-matches" aria-label=${label}>${repeat(
    matches,
    ({ id }) => id,
    (match) => row(props, match),
  )}</ul>`;

export function listView(props: Props<MatchController>): Markup {
  const { matches, justDeleted } = props.state;
  const foldedAway = matches.filter(({ id, deleted }) => deleted && !justDeleted.includes(id));
  const listed = matches.filter((match) => !foldedAway.includes(match));
  const listedView = listed.length
    ? list(props, "My matches", listed)
    : paragraph("Each match that you start or load is kept here, in this browser.", "tc-aside");
  const foldedView = foldedAway.length
    ? fold("Deleted matches", list(props, "Deleted matches", foldedAway))
    : nothing;
  return html`${listedView}${foldedView}`;
}
