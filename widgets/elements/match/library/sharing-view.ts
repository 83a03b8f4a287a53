/** The link going out, and the record going out and coming in. */
import { html, type Markup, nothing } from "../../../framework/html";
import { button, fold, submitted } from "../../../ui/controls";
import { paragraph } from "../../../ui/notes";
import type { Page } from "../panel";
import type { LibraryController } from "./controller";
import type { Shareable } from "./sharing";

const TRUST =
  "Whoever opens it can review the match, or play on. To play at a distance, make your turn and send a new link each time. " +
  "The dice rest on trust: nothing stops a player from looking ahead or changing them.";

const addressOf = (link: string): string => `${location.origin}${location.pathname}#${link}`;

/** A link that has been copied stays in view until the match moves on. */
export function linkView(
  controller: LibraryController,
  open: Shareable,
): Pick<Page, "linkButton" | "copiedLink"> {
  const { copied } = controller.state;
  const link = copied?.what === "link" && copied.record === open.match.record ? copied : null;
  const text = link?.succeeded ? "The link is copied." : "Select the link below, and copy it.";
  return {
    linkButton: button("Copy link", () => controller.copyLink(open, addressOf)),
    copiedLink: html`<div role="status">${link ? paragraph(`${text} ${TRUST}`, "tc-message tc-reveal") : nothing}</div>
      ${link ? html`<textarea aria-label="Link to this match" readonly rows="2" .value=${link.text}></textarea>` : nothing}`,
  };
}

export function recordView(controller: LibraryController, open: Shareable | null): Markup {
  const { unreadable, copied } = controller.state;
  const chosen = (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    const file = input.files?.[0];
    if (file) controller.loadFile(file);
    input.value = ""; // So that the same file, once mended, can be chosen again.
  };
  const result = copied?.succeeded
    ? "The record is copied."
    : "The browser refused to copy. Download the record instead.";
  const isCopied = copied?.what === "record" && copied.record === open?.match.record;
  const content = html`<div class="tc-row">
      ${button("Download", () => open && controller.downloadRecord(open), { off: !open })}
      ${button("Copy", () => open && controller.copyRecord(open), { off: !open })}
      <span class="tc-aside" role="status">${isCopied ? result : ""}</span>
    </div>
    <label class="tc-field"><span>Load a record from a file</span><input type="file" @change=${chosen}></label>
    <form @submit=${submitted(({ record = "" }) => controller.loadText(record))}>
      <label class="tc-field"><span>Or paste one</span>
        <textarea name="record" rows="4" spellcheck="false" .value=${unreadable}></textarea></label>
      <div class="tc-row"><button class="tc-button">Load</button></div>
    </form>`;
  return fold("Save or load a record", content, unreadable !== "");
}
