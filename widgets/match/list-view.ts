/** My matches: every match in this browser, and those that the reader has deleted. */
import { repeat } from "lit-html/directives/repeat.js";
import { button } from "../core/controls";
import { html, type Markup, nothing } from "../core/html";
import { paragraph } from "../core/notes";
import type { Props } from "../core/widget";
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
  const buttons = deleted
    ? html`${act("Bring back", () => controller.setDeleted(id, false))}${act("Erase for good", () => controller.erase(id))}`
    : html`${act(isOpen ? "On the board" : "Open", () => controller.open(id), isOpen)}${act("Delete", () => controller.setDeleted(id, true))}`;
  return html`<li aria-current=${isOpen ? "true" : nothing}>
    <div>${paragraph(players, "tc-players")}${paragraph(standing)}
      ${paragraph(fault ? `${when}. Not stored: it ends with this visit.` : when, "tc-aside")}</div>
    <div class="tc-row">${buttons}</div></li>`;
}

const list = (props: Props<MatchController>, label: string, matches: SavedMatch[]): Markup =>
  html`<ul class="tc-matches" aria-label=${label}>${repeat(
    matches,
    ({ id }) => id,
    (match) => row(props, match),
  )}</ul>`;

export function listView(props: Props<MatchController>): Markup {
  const { matches } = props.state;
  const kept = matches.filter(({ deleted }) => !deleted);
  const deleted = matches.filter((match) => match.deleted);
  const keptView = kept.length
    ? list(props, "My matches", kept)
    : paragraph("Each match that you start or load is kept here, in this browser.", "tc-aside");
  const deletedView = deleted.length
    ? html`<h3>Deleted</h3>${list(props, "Deleted matches", deleted)}`
    : nothing;
  return html`${keptView}${deletedView}`;
}
