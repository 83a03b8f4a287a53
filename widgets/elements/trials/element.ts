/** `<toccat-trials>`: the reader throws the dice, and counts sums or, with the attribute `distance`, hits. */

import { html, type Markup, nothing } from "../../framework/html";
import type { Drawing, Props } from "../../framework/widget";
import { DISTANCES } from "../../generated/constants";
import { ChartWidget } from "../../parts/charts/widget";
import { bareSelect, button, type Choices } from "../../ui/controls";
import { paragraph, status } from "../../ui/notes";
import { TrialsController, type TrialsState } from "./controller";
import { lastOutcome, tallyView, withCommas } from "./tally-view";

const LONG_RUN = 1000;
const DISTANCE_CHOICES: Choices<number> = DISTANCES.map((each) => [each, `Hitter ${each} away`]);

function controlsView({ state, controller }: Props<TrialsController>): Markup {
  const { distance, total, toCome } = state;
  const chooser =
    distance === null
      ? nothing
      : bareSelect("Distance from the blot", DISTANCE_CHOICES, distance, (to) => controller.moveHitter(to));
  return html`${button("Throw once", () => controller.throwDice(1))}
    ${button(`Throw ${withCommas(LONG_RUN)} times`, () => controller.throwDice(LONG_RUN), { primary: true })}
    ${button("Start again", () => controller.startAgain(), { off: total + toCome === 0 })}${chooser}`;
}

/** It holds still during a long run, so that a screen reader speaks only at its start and its end. */
function report(state: TrialsState): string {
  const { last, total, toCome } = state;
  if (toCome) return "Throwing…";
  if (!last) return "You have not thrown yet.";
  const outcome = lastOutcome(state)?.sentence ?? "";
  if (total === 1) return `You threw ${last.join("-")}. ${outcome}`;
  return `You have thrown ${withCommas(total)} times. The last throw was ${last.join("-")}. ${outcome}`;
}

export class TrialsChart extends ChartWidget<TrialsController> {
  protected createController(): TrialsController {
    const distance = this.getAttribute("distance");
    return new TrialsController(this.surroundings, distance === null ? null : Number(distance));
  }

  protected view(props: Props<TrialsController>): Drawing {
    const { state } = props;
    const live = status(props, paragraph(report(state)));
    return { areas: { tally: tallyView(state), controls: controlsView(props), live } };
  }
}
