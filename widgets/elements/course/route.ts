/** How far a learner has come through the lessons, and what is next. */
import type { Lesson, Part } from "../../generated/types";
import { isDone, type Progress } from "../../platform/storage/course";

export interface Route {
  done: number;
  tasks: number;
  minutesLeft: number;
  /** Zero once the learner knows enough to play. */
  minutesToFirstGame: number;
  /** From the site's root. Null when all is done. */
  next: { title: string; address: string } | null;
}

const tasksOf = (lessons: Lesson[]) =>
  lessons.flatMap((lesson) => lesson.tasks.map((task) => ({ ...task, lesson })));

export const doneIn = (lessons: Lesson[], progress: Progress): number =>
  tasksOf(lessons).filter(({ id }) => isDone(progress[id])).length;

function minutesLeft(lessons: Lesson[], progress: Progress): number {
  const left = tasksOf(lessons).filter(({ id }) => !isDone(progress[id]));
  const seconds = left.reduce((sum, task) => sum + task.seconds, 0);
  return seconds === 0 ? 0 : Math.max(1, Math.round(seconds / 60));
}

export function routeOf(every: Lesson[], progress: Progress): Route {
  const part = (name: Part) => every.filter((lesson) => lesson.part === name);
  // Whoever has done more of the backgammon player's lesson is taken to be going that way.
  const isShortcut = doneIn(part("backgammon"), progress) > doneIn(part("first-game"), progress);
  const beginning = part(isShortcut ? "backgammon" : "first-game");
  const lessons = [...beginning, ...part("later")];
  const tasks = tasksOf(lessons);
  // Skipped tasks come round again at the end.
  const next = tasks.find(({ id }) => !progress[id]) ?? tasks.find(({ id }) => !isDone(progress[id]));
  return {
    done: doneIn(lessons, progress),
    tasks: tasks.length,
    minutesLeft: minutesLeft(lessons, progress),
    minutesToFirstGame: minutesLeft(beginning, progress),
    next: next ? { title: next.lesson.title, address: `${next.lesson.url}#${next.id}` } : null,
  };
}
