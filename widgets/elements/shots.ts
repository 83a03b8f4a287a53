/** `<toccat-shots>`: the reader places hitters and barring bands behind a blot, and sees which throws hit it. */
import { html, nothing } from "lit-html";
import type { Answers } from "../engine/answers";
import { throwGrid } from "../turn/throw-map";
import type { View } from "../views";
import { Widget } from "../widget";

const NEXT = { empty: "hitter", hitter: "band", band: "empty" } as const;
type Holding = keyof typeof NEXT;

export class Shots extends Widget {
  readonly #points = new Map<number, Holding>([[6, "hitter"]]);
  #answer: Answers["tables.shots"] | undefined;

  protected override async prepare(): Promise<void> {
    const holding = (what: Holding) =>
      [...this.#points].filter(([, each]) => each === what).map(([distance]) => distance);
    this.#answer = await this.ask("tables.shots", { hitters: holding("hitter"), bands: holding("band") });
  }

  #pointView(distance: number): View {
    const holding = this.#points.get(distance) ?? "empty";
    const cycle = () => {
      this.#points.set(distance, NEXT[holding]);
      this.update();
      this.interrupt(() => this.prepare());
    };
    const chips = { empty: [], hitter: [0], band: [1, 1] }[holding].map(
      (side) => html`<i class="tc-chip tc-side-${side}"></i>`,
    );
    return html`<button type="button" aria-label="${distance} away: ${holding}" @click=${cycle}><span>${chips}</span>${distance}</button>`;
  }

  protected parts(): Record<string, View> {
    const answer = this.#answer;
    const cell = (dice: string) => {
      if (answer?.throws.includes(dice)) return { text: "hit", label: "hits", shade: 3 };
      if (answer?.backgammon.includes(dice))
        return { text: "bg", label: "hits only in backgammon", shade: 1 };
      return { text: "·", label: "misses", shade: 0 };
    };
    const distances = Array.from({ length: Number(this.getAttribute("reach")) }, (_, index) => index + 1);
    return {
      live: html`<div class="tc-range" role="group" aria-label="Points behind the blot">
          <div><span><i class="tc-chip tc-side-1"></i></span>blot</div>${distances.map((each) => this.#pointView(each))}
        </div>${throwGrid("Throws that hit", cell)}
        ${this.status(answer ? html`<p class="tc-summary">${answer.text}</p><p>${answer.rule}</p>` : nothing)}`,
    };
  }
}
