/** `<toccat-shots>`: the points behind a blot, and the grid of throws that hit it. */
import { html, type Markup, nothing } from "../core/html";
import { paragraph, status } from "../core/notes";
import type { Surroundings } from "../core/surroundings";
import { type Cell, DARKEST, throwGrid } from "../core/throw-grid";
import { type Drawing, type Props, Widget } from "../core/widget";
import { DISTANCES } from "../generated/constants";
import type { Shots, Side } from "../generated/types";
import { BLACK, type Dice, WHITE, writtenThrow } from "../values";
import { ShotsController, type ShotsState } from "./controller";

const STONES: Record<"empty" | "hitter" | "band", Side[]> = {
  empty: [],
  hitter: [WHITE],
  band: [BLACK, BLACK],
};

function holding({ hitters, bands }: ShotsState, distance: number): keyof typeof STONES {
  if (hitters.includes(distance)) return "hitter";
  return bands.includes(distance) ? "band" : "empty";
}

function pointView({ state, controller }: Props<ShotsController>, distance: number): Markup {
  const held = holding(state, distance);
  const chips = STONES[held].map((side) => html`<i class="tc-chip tc-side-${side}"></i>`);
  return html`<button type="button" aria-label="${distance} away: ${held}"
    @click=${() => controller.press(distance)}><span>${chips}</span>${distance}</button>`;
}

function cellFor(shots: Shots | null, dice: Dice): Cell {
  if (shots?.throws.includes(writtenThrow(dice))) return { text: "hit", label: "hits", shade: DARKEST };
  if (shots?.backgammon.includes(writtenThrow(dice)))
    return { text: "bg", label: "hits only in backgammon", shade: 1 };
  return { text: "·", label: "misses", shade: 0 };
}

export class ShotsChart extends Widget<ShotsController> {
  protected createController(surroundings: Surroundings): ShotsController {
    return new ShotsController(surroundings);
  }

  protected view(props: Props<ShotsController>): Drawing {
    const { shots } = props.state;
    const words = shots ? html`${paragraph(shots.text, "tc-summary")}${paragraph(shots.add_ten)}` : nothing;
    const live = html`<div class="tc-range" role="group" aria-label="Points behind the blot">
        <div><span><i class="tc-chip tc-side-1"></i></span>blot</div>${DISTANCES.map((each) => pointView(props, each))}
      </div>${throwGrid("Throws that hit", (dice) => cellFor(shots, dice))}${status(props, words)}`;
    return { areas: { live } };
  }
}
