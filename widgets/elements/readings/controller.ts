/** Choosing the readings. Storage holds them, and every other widget follows it. */
import { Controller, type State } from "../../framework/controller";
import {
  chooseReading,
  readersReadings,
  readingsFault,
  resetReadings,
} from "../../platform/storage/readings";
import type { Fault, Store } from "../../platform/storage/store";
import type { Surroundings } from "../../platform/surroundings";

export interface ReadingsState extends State {
  readings: string;
  fault: Fault | null;
  /** Whether the reader has chosen with this widget, and so looks for the result here. */
  hasChosen: boolean;
}

const stored = (store: Store) => ({ readings: readersReadings(store), fault: readingsFault(store) });

export class ReadingsController extends Controller<ReadingsState> {
  constructor(surroundings: Surroundings) {
    super(surroundings, { ...stored(surroundings.store), hasChosen: false });
  }

  protected override catchUp(): Partial<ReadingsState> {
    return stored(this.surroundings.store);
  }

  choose(name: string, value: string): void {
    chooseReading(this.surroundings.store, name, value);
    this.actNow({ ...stored(this.surroundings.store), hasChosen: true });
  }

  reset(): void {
    resetReadings(this.surroundings.store);
    this.actNow({ ...stored(this.surroundings.store), hasChosen: true });
  }
}
