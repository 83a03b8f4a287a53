/** A lesson: which of its tasks is on the screen. The address names it, so Back and links work. */
import { Controller, type State } from "../../framework/controller";
import { readCourse, type StoredCourse, saveResult } from "../../platform/storage/course";
import type { Surroundings } from "../../platform/surroundings";

export interface LessonState extends State, StoredCourse {
  tasks: string[];
  current: string;
}

/** Any other anchor, like that of "Skip to content", leaves the task as it is. */
function taskAt(address: string, tasks: string[], current: string): string {
  if (address === "") return tasks[0] ?? current;
  return tasks.includes(address) ? address : current;
}

export class LessonController extends Controller<LessonState> {
  constructor(surroundings: Surroundings, tasks: string[]) {
    const current = taskAt(surroundings.address.read(), tasks, tasks[0] ?? "");
    super(surroundings, { ...readCourse(surroundings.store), tasks, current });
  }

  /** The address and storage hold all of it. */
  override get isWorthKeeping(): boolean {
    return false;
  }

  protected override catchUp({ tasks, current }: LessonState): Partial<LessonState> {
    const { store, address } = this.surroundings;
    return { ...readCourse(store), current: taskAt(address.read(), tasks, current) };
  }

  noteSkipped(): void {
    saveResult(this.surroundings.store, this.state.current, "skipped");
  }
}
