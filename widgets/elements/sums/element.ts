/** `<toccat-sums>`: the build's bar charts and grid, on which the reader chooses sums and reads their chance. */

import { html, nothing } from "../../framework/html";
import type { Drawing, Props } from "../../framework/widget";
import { MOST_DICE } from "../../generated/constants";
import { ChartWidget } from "../../parts/charts/widget";
import { bareSelect, button, type Choices } from "../../ui/controls";
import { paragraph, status } from "../../ui/notes";
import { SumsController } from "./controller";

const DICE_COUNTS: Choices<number> = Array.from({ length: MOST_DICE }, (_, index) => [
  index + 1,
  index === 0 ? "1 die" : `${index + 1} dice`,
]);

export class SumsChart extends ChartWidget<SumsController> {
  protected createController(): SumsController {
    return new SumsController(this.surroundings);
  }

  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    // A bar, the button under it, or a square of the grid.
    const onSum = (event: Event) => {
      const sum = (event.target as Element).closest<HTMLElement>("[data-sum]")?.dataset.sum;
      if (sum) this.controller.toggle(Number(sum));
    };
    // Links in the text, like <a href="#sums-chart" data-sums="6 7 8">, show their sums here.
    const onLink = (event: Event) => {
      const sums = (event.target as Element).closest<HTMLElement>("[data-sums]")?.dataset.sums;
      if (sums) this.controller.choose(2, sums.split(" ").map(Number));
    };
    this.addEventListener("click", onSum, { signal });
    document.addEventListener("click", onLink, { signal, capture: true });
  }

  protected view(props: Props<SumsController>): Drawing {
    const { state, controller } = props;
    const { dice, chosen, text, working } = state;
    const controls = html`${bareSelect("Number of dice", DICE_COUNTS, dice, (count) => controller.choose(count, []))}
      ${button("Clear", () => controller.choose(dice, []), { off: chosen.length === 0 })}`;
    const words = html`${text ? paragraph(text, "tc-summary") : nothing}${working ? paragraph(working) : nothing}`;
    return { areas: { controls, live: status(props, words) } };
  }

  protected override decorate(drawing: Drawing): void {
    super.decorate(drawing);
    const { dice, chosen } = this.controller.state;
    for (const chart of this.querySelectorAll<HTMLElement>("[data-dice]"))
      chart.toggleAttribute("data-current", chart.dataset.dice === String(dice));
    for (const part of this.querySelectorAll<HTMLElement>("[data-sum]")) {
      const isChosen = chosen.includes(Number(part.dataset.sum)) && part.matches("[data-current] *");
      part.toggleAttribute("data-chosen", isChosen);
      part.querySelector("button")?.setAttribute("aria-pressed", String(isChosen));
    }
  }
}
