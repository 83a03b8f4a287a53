/**
 * `<toccat-shots>`: the build's points behind a blot, and its grid of the throws that hit. With the
 * attribute `lone`, a press only moves the one hitter.
 */

import { html, nothing } from "../../framework/html";
import type { Drawing, Props } from "../../framework/widget";
import type { Shot } from "../../generated/types";
import { ChartWidget } from "../../parts/charts/widget";
import { paragraph, status } from "../../ui/notes";
import { readThrow, writtenThrow } from "../../values";
import { ShotsController, type ShotsState } from "./controller";

const CONTENTS_NAMES = { hitter: "hitter", band: "band", empty: "empty" };

function contentsOf({ hitters, bands }: ShotsState, distance: number): keyof typeof CONTENTS_NAMES {
  if (hitters.includes(distance)) return "hitter";
  return bands.includes(distance) ? "band" : "empty";
}

export class ShotsChart extends ChartWidget<ShotsController> {
  protected createController(): ShotsController {
    return new ShotsController(this.surroundings, Number(this.getAttribute("hitter")));
  }

  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    const onPoint = (event: Event) => {
      const point = (event.target as Element).closest<HTMLButtonElement>(".tc-range button");
      if (!point) return;
      if (this.hasAttribute("lone")) this.controller.moveHitter(Number(point.value));
      else this.controller.press(Number(point.value));
    };
    this.addEventListener("click", onPoint, { signal });
  }

  protected view(props: Props<ShotsController>): Drawing {
    const { shots, hitters } = props.state;
    if (!shots) return { areas: { live: status(props, nothing) } };
    const sentences = [shots.working, shots.add_ten];
    if (hitters.length > 0 && !this.hasAttribute("lone")) sentences.push(shots.backgammon);
    const words = html`${paragraph(shots.text, "tc-summary")}${paragraph(sentences.join(" "))}`;
    return { areas: { live: status(props, words) } };
  }

  protected override decorate(drawing: Drawing): void {
    super.decorate(drawing);
    const { state, isTouched } = this.controller;
    if (!isTouched) return;
    for (const point of this.querySelectorAll<HTMLButtonElement>(".tc-range button")) {
      const holds = contentsOf(state, Number(point.value));
      point.dataset.holds = holds;
      point.setAttribute("aria-label", `${point.value} away: ${CONTENTS_NAMES[holds]}`);
    }
    for (const cell of this.querySelectorAll("[data-throw]")) {
      const written = writtenThrow(readThrow(cell.getAttribute("data-throw")));
      const shot = state.shots?.throws[written];
      const sign = shot && (this.#signFor(shot) ?? this.#signFor("miss"));
      cell.replaceChildren(sign?.cloneNode(true) ?? "");
    }
  }

  /** Null for a kind of miss that this chart's key does not tell apart. */
  #signFor(shot: Shot): Element | null {
    return this.querySelector(`.tc-key [data-shot="${shot}"]`);
  }
}
