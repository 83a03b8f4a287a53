/** Throwing two dice many times, and keeping a tally to set beside the engine's chances. */
import { Controller, type State } from "../../framework/controller";
import type { TrialOutcome } from "../../generated/types";
import type { Ask } from "../../platform/engine/ask";
import type { Surroundings } from "../../platform/surroundings";
import { type Dice, writtenThrow } from "../../values";

/** A long run is shown in handfuls. They start small, while the shares still swing. */
const HANDFUL = { least: 2, shareOfTotal: 0.1, milliseconds: 50 };

export interface TrialsState extends State {
  /** A hitter's distance from the blot, or null to count sums. */
  distance: number | null;
  /** Null until the engine has answered. */
  outcomes: TrialOutcome[] | null;
  /** How often each written throw has fallen. */
  tally: Record<string, number>;
  total: number;
  last: Dice | null;
  /** The throws that the reader has asked for and not yet seen. */
  toCome: number;
}

const NOTHING_THROWN = { tally: {}, total: 0, last: null, toCome: 0 };

export const timesFallen = ({ tally }: TrialsState, { throws }: TrialOutcome): number =>
  throws.reduce((times, each) => times + (tally[each] ?? 0), 0);

export class TrialsController extends Controller<TrialsState> {
  constructor(surroundings: Surroundings, distance: number | null) {
    super(surroundings, { distance, outcomes: null, ...NOTHING_THROWN });
  }

  protected override async followUp(
    { distance, outcomes, total, toCome }: TrialsState,
    ask: Ask,
    signal: AbortSignal,
  ): Promise<Partial<TrialsState> | null> {
    if (!outcomes)
      return distance === null ? ask("odds.sum_outcomes", {}) : ask("odds.hit_outcomes", { distance });
    if (toCome === 0) return null;
    await this.surroundings.clock.pause(HANDFUL.milliseconds, signal);
    const handful = Math.min(toCome, Math.max(HANDFUL.least, Math.round(total * HANDFUL.shareOfTotal)));
    return { ...this.#afterThrowing(handful), toCome: toCome - handful };
  }

  throwDice(times: number): void {
    if (times === 1 || this.surroundings.clock.wantsLessMotion()) this.actNow(this.#afterThrowing(times));
    else this.actNow({ toCome: this.state.toCome + times });
  }

  startAgain(): void {
    this.actNow(NOTHING_THROWN);
  }

  moveHitter(distance: number): void {
    this.actNow({ distance, outcomes: null, ...NOTHING_THROWN });
  }

  #afterThrowing(times: number): Partial<TrialsState> {
    const tally = { ...this.state.tally };
    let { last } = this.state;
    for (let thrown = 0; thrown < times; thrown++) {
      last = this.surroundings.chance.dice();
      const written = writtenThrow(last);
      tally[written] = (tally[written] ?? 0) + 1;
    }
    return { tally, last, total: this.state.total + times };
  }
}
