/** Taking the referee's board elsewhere: a link, a picture, or a live frame. */
import { html, nothing } from "lit-html";
import { copy, download, toPng } from "../files";
import { pageUrl, site } from "../site";
import { button, type View } from "../views";
import type { Widget } from "../widget";

const PNG_SCALE = 3;

interface Shown {
  position: string;
  throw: string;
  readings: string;
  view: string;
}

export class Share {
  #copied: { text: string; remark: string } | undefined;

  /** `shown` throws a Refusal while the position is impossible. */
  constructor(
    readonly host: Widget,
    readonly shown: () => Shown,
    readonly link: () => Promise<string>,
  ) {}

  forget(): void {
    this.#copied = undefined;
  }

  #copy(page: string | undefined, wrap: (url: string) => string): void {
    this.host.act(async () => {
      const text = wrap(`${pageUrl(page ?? "")}#${await this.link()}`);
      this.#copied = { text, remark: (await copy(text)) ? "Copied." : "Select this and copy it." };
    });
  }

  #download(kind: "svg" | "png"): void {
    this.host.act(async () => {
      const { svg } = await this.host.ask("referee.picture", { ...this.shown() });
      const picture =
        kind === "png" ? await toPng(svg, PNG_SCALE) : new Blob([svg], { type: "image/svg+xml" });
      download(`toccategli.${kind}`, picture);
    });
  }

  view(): View {
    const frame = (url: string) =>
      `<iframe src="${url.replaceAll("&", "&amp;")}" title="Toccategli board" width="440" height="680" style="border:0;max-width:100%"></iframe>`;
    const copied = this.#copied;
    return html`<div class="tc-row">
        ${button("Copy link", () => this.#copy(site.pages.referee, (url) => url))}
        ${button("Copy embed code", () => this.#copy(site.pages.embed, frame))}
        ${button("Download SVG", () => this.#download("svg"))}${button("Download PNG", () => this.#download("png"))}
      </div><p class="tc-aside" role="status">${copied?.remark}</p>
      ${copied ? html`<textarea aria-label="Text to share" readonly rows="3" .value=${copied.text}></textarea>` : nothing}`;
  }
}
