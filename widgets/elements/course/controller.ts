/** The map of the lessons. It only shows what storage holds. */
import { Controller, type State } from "../../framework/controller";
import { readCourse, type StoredCourse } from "../../platform/storage/course";
import type { Surroundings } from "../../platform/surroundings";

type CourseState = State & StoredCourse;

export class CourseController extends Controller<CourseState> {
  constructor(surroundings: Surroundings) {
    super(surroundings, readCourse(surroundings.store));
  }

  protected override catchUp(): Partial<CourseState> {
    return readCourse(this.surroundings.store);
  }
}
