/** Selecting sums on a chart, to read their chance. */
import { Controller, type State } from "../../framework/controller";
import type { Ask } from "../../platform/engine/ask";
import type { Surroundings } from "../../platform/surroundings";

export interface SumsState extends State {
  /** How many dice the chart is for. */
  dice: number;
  chosen: number[];
  /** Null until the engine has answered. */
  text: string | null;
  working: string | null;
}

export class SumsController extends Controller<SumsState> {
  constructor(surroundings: Surroundings) {
    super(surroundings, { dice: 2, chosen: [], text: null, working: null });
  }

  protected override async followUp(state: SumsState, ask: Ask): Promise<Partial<SumsState> | null> {
    const { dice, chosen, text } = state;
    return text === null ? ask("odds.sums", { dice, chosen }) : null;
  }

  choose(dice: number, sums: number[]): void {
    this.actNow({ dice, chosen: sums.toSorted((a, b) => a - b), text: null, working: null });
  }

  toggle(sum: number): void {
    const { dice, chosen } = this.state;
    this.choose(dice, chosen.includes(sum) ? chosen.filter((each) => each !== sum) : [...chosen, sum]);
  }
}
