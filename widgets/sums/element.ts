/** `<toccat-sums>`: the build's bar charts of sums, on which the reader selects sums and reads their chance. */
import { type Choices, select } from "../core/controls";
import { nothing } from "../core/html";
import { paragraph, status } from "../core/notes";
import type { Surroundings } from "../core/surroundings";
import { type Drawing, type Props, Widget } from "../core/widget";
import { MOST_DICE } from "../generated/constants";
import { SumsController } from "./controller";

const DICE_COUNTS: Choices<number> = Array.from({ length: MOST_DICE }, (_, index) => [
  index + 1,
  String(index + 1),
]);

export class SumsChart extends Widget<SumsController> {
  protected createController(surroundings: Surroundings): SumsController {
    return new SumsController(surroundings);
  }

  protected override listen(signal: AbortSignal): void {
    const onBar = (event: Event) => {
      const bar = (event.target as Element).closest<HTMLButtonElement>(".tc-bars button");
      if (bar) this.controller.toggle(Number(bar.value));
    };
    // Links in the text, like <a href="#sums-chart" data-sums="6 7 8">, show their sums here.
    const onLink = (event: Event) => {
      const sums = (event.target as Element).closest<HTMLElement>("[data-sums]")?.dataset.sums;
      if (sums) this.controller.choose(2, sums.split(" ").map(Number));
    };
    this.addEventListener("click", onBar, { signal });
    document.addEventListener("click", onLink, { signal, capture: true });
  }

  protected view(props: Props<SumsController>): Drawing {
    const { state, controller } = props;
    const text = state.chosen.length ? state.text : "Select sums to read their chance.";
    return {
      areas: {
        controls: select("Number of dice", DICE_COUNTS, state.dice, (dice) => controller.choose(dice, [])),
        [`live-${state.dice}`]: status(props, text ? paragraph(text, "tc-summary") : nothing),
      },
    };
  }

  protected override decorate(): void {
    const { dice, chosen } = this.controller.state;
    for (const chart of this.querySelectorAll<HTMLElement>("[data-dice]"))
      chart.toggleAttribute("data-current", chart.dataset.dice === String(dice));
    for (const bar of this.querySelectorAll<HTMLButtonElement>("[data-current] .tc-bars button"))
      bar.setAttribute("aria-pressed", String(chosen.includes(Number(bar.value))));
  }
}
