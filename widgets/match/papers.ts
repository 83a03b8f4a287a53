/** The log, and the record going out and coming in. */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Frame, Refusal } from "../engine/answers";
import { copy, download } from "../files";
import { site } from "../site";
import { button, noteView, submitted, type View } from "../views";
import type { Session } from "./session";

export type Source = { record: string } | { file: string };

export const logView = ({ log }: Session): View =>
  html`<div class="tc-log" tabindex="0" role="group" aria-label="Log"><ol>${log.map((notes) =>
    guard([notes], () => html`<li>${notes.map((note) => html`<p>${noteView(note)}</p>`)}</li>`),
  )}</ol></div>`;

export const stepsView = (frames: Frame[], go: (index: number) => void): View =>
  html`<ol class="tc-steps" start="0">${guard([frames], () =>
    frames.map(
      ({ notes: [first, ...rest], comments }, index) => html`<li>
        <p><button type="button" class="tc-step" @click=${() => go(index)}>${first?.text}</button></p>
        ${rest.map((note) => html`<p>${noteView(note)}</p>`)}${comments.map((text) => html`<p class="tc-comment">${text}</p>`)}</li>`,
    ),
  )}</ol>`;

/** The engine works out the encoding, so it gets the bytes. */
async function read(file: File): Promise<Source> {
  if (file.size > 4 * site.limits.record)
    throw new Refusal(
      `This file is too large: a record has at most ${site.limits.record.toLocaleString("en")} characters.`,
    );
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { file: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") };
}

export function recordView(session: Session, open: (source: () => Promise<Source>) => void): View {
  const { host, state, previous } = session;
  const chosen = (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    const file = input.files?.[0];
    if (file) open(() => read(file).finally(() => (input.value = "")));
  };
  const copyRecord = async () =>
    host.say(
      (await copy(state?.record ?? ""))
        ? "The record is copied."
        : "The browser refused to copy. Download the record instead.",
    );
  const saveRecord = () =>
    download("toccategli-match.txt", new Blob([state?.record ?? ""], { type: "text/plain" }));
  return html`<div class="tc-row">
      ${button("Download", saveRecord, { off: !state })}${button("Copy", () => host.aside(copyRecord), { off: !state })}
      ${previous ? button("Bring back the last match", () => open(async () => ({ record: previous }))) : nothing}
    </div>
    ${session.isStored ? nothing : html`<p class="tc-message tc-refused">This browser will not store the match. Download its record before you leave.</p>`}
    <label class="tc-field"><span>Load a record from a file</span><input type="file" @change=${chosen}></label>
    <form @submit=${submitted(({ record = "" }) => open(async () => ({ record })))}>
      <label class="tc-field"><span>Or paste one</span>
        <textarea name="record" rows="4" spellcheck="false" .value=${session.unread}></textarea></label>
      <div class="tc-row"><button class="tc-button">Load</button></div>
    </form>`;
}
