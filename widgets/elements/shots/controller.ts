/** Placing hitters and barring bands behind a blot, to see which throws hit it. */
import { Controller, type State } from "../../framework/controller";
import type { Shots } from "../../generated/types";
import type { Ask } from "../../platform/engine/ask";
import type { Surroundings } from "../../platform/surroundings";

/** Points are known by their distance from the blot. */
export interface ShotsState extends State {
  hitters: number[];
  bands: number[];
  /** Null until the engine has answered. */
  shots: Shots | null;
}

const ascending = (a: number, b: number) => a - b;

export class ShotsController extends Controller<ShotsState> {
  constructor(surroundings: Surroundings, hitter: number) {
    super(surroundings, { hitters: [hitter], bands: [], shots: null });
  }

  protected override async followUp(state: ShotsState, ask: Ask): Promise<Partial<ShotsState> | null> {
    const { hitters, bands } = state;
    return state.shots ? null : { shots: await ask("odds.shots", { hitters, bands }) };
  }

  /** An empty point gets a hitter, a hitter becomes a band, and a band is cleared. */
  press(distance: number): void {
    const hitters = this.state.hitters.filter((each) => each !== distance);
    const bands = this.state.bands.filter((each) => each !== distance);
    if (this.state.hitters.includes(distance)) bands.push(distance);
    else if (!this.state.bands.includes(distance)) hitters.push(distance);
    // In order, as the shipped answers have them.
    this.actNow({ hitters: hitters.toSorted(ascending), bands: bands.toSorted(ascending), shots: null });
  }

  /** Leave one hitter, and nothing else. */
  moveHitter(distance: number): void {
    this.actNow({ hitters: [distance], bands: [], shots: null });
  }
}
