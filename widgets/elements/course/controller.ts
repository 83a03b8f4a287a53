/** The map of the lessons. It only shows what storage holds. */
import { Controller, type State } from "../../framework/controller";
import type { Surroundings } from "../../platform/surroundings";
import { readSaved, type Saved } from "./progress";

type CourseState = State & Saved;

export class CourseController extends Controller<CourseState> {
  constructor(surroundings: Surroundings) {
    super(surroundings, { ...readSaved(surroundings.store), message: null });
  }

  protected override catchUp(): Partial<CourseState> {
    return readSaved(this.surroundings.store);
  }
}
