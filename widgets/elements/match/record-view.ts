/** The log, and the record going out and coming in. */
import { guard } from "lit-html/directives/guard.js";
import { html, type Markup } from "../../framework/html";
import type { Props } from "../../framework/widget";
import type { Note } from "../../generated/types";
import { button, submitted } from "../../ui/controls";
import { noteParagraph, paragraph } from "../../ui/notes";
import type { MatchController } from "./controller";

const paragraphs = (notes: Note[]): Markup[] => notes.map((note) => noteParagraph(note));

export function logView(log: Note[][]): Markup {
  if (!log.length) return paragraph("Each throw and play will be listed here.", "tc-aside");
  const entries = log.map((notes) => guard([notes], () => html`<li>${paragraphs(notes)}</li>`));
  return html`<div class="tc-log" tabindex="0" role="group" aria-label="Log"><ol>${entries}</ol></div>`;
}

export function recordView({ state: { game, unread, copied }, controller }: Props<MatchController>): Markup {
  const chosen = (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    const file = input.files?.[0];
    if (file) controller.loadFile(file);
    input.value = ""; // So that the same file, once mended, can be chosen again.
  };
  const result = copied?.succeeded
    ? "The record is copied."
    : "The browser refused to copy. Download the record instead.";
  const isCopied = copied?.what === "record" && copied.record === game?.match.record;
  return html`<div class="tc-row">
      ${button("Download", () => controller.downloadRecord(), { off: !game })}
      ${button("Copy", () => controller.copyRecord(), { off: !game })}
      <span class="tc-aside" role="status">${isCopied ? result : ""}</span>
    </div>
    <label class="tc-field"><span>Load a record from a file</span><input type="file" @change=${chosen}></label>
    <form @submit=${submitted(({ record = "" }) => controller.loadText(record))}>
      <label class="tc-field"><span>Or paste one</span>
        <textarea name="record" rows="4" spellcheck="false" .value=${unread}></textarea></label>
      <div class="tc-row"><button class="tc-button">Load</button></div>
    </form>`;
}
