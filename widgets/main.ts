/** Defines the custom elements. They start and stop with instant navigation by themselves. */
import { CitationForm } from "./citation/element";
import { site } from "./core/site";
import { CourseMap } from "./course/element";
import { worker } from "./engine/client";
import { Example } from "./example/element";
import { ChapterExercise } from "./exercise/element";
import { Footnote } from "./footnote/element";
import { LessonHead } from "./lesson/element";
import { LiveBoard } from "./live-board/element";
import { keepOffline } from "./offline/register";
import { freeOldPages, mendAccess, onEachPage } from "./page/material";
import { navigateInstantly } from "./page/navigation";
import { explainTerms } from "./page/terms";
import { ReadingSwitch, ReadingsBar, showReadersReadings } from "./readings/element";
import { ShotsChart } from "./shots/element";
import { SumsChart } from "./sums/element";
import { LearnersTask } from "./task/element";
import { TrialsChart } from "./trials/element";

const ELEMENTS = {
  board: LiveBoard,
  citation: CitationForm,
  course: CourseMap,
  example: Example,
  exercise: ChapterExercise,
  footnote: Footnote,
  lesson: LessonHead,
  reading: ReadingSwitch,
  "readings-bar": ReadingsBar,
  shots: ShotsChart,
  sums: SumsChart,
  task: LearnersTask,
  trials: TrialsChart,
};

function define(elements: Record<string, CustomElementConstructor>): void {
  for (const [name, element] of Object.entries(elements))
    if (!customElements.get(`toccat-${name}`)) customElements.define(`toccat-${name}`, element);
}

/** A widget that is still undefined is one of the tools, whose script is fetched only now. */
async function defineTools(): Promise<void> {
  const area = document.querySelector(".tc-widget:not(:defined) .tc-live");
  if (!area) return;
  worker.warmWhenIdle();
  try {
    define((await import("./tools")).TOOLS);
  } catch {
    area.replaceChildren("This part of the page did not load. Check your connection, and reload the page.");
  }
}

/** The home page needs no engine itself, but it offers a game, which should then start at once. */
function prepareOfferedGame(): void {
  if (document.querySelector(".tc-offers")) worker.warmWhenIdle();
}

showReadersReadings();
define(ELEMENTS);
void defineTools();

if (site.rulebook) {
  explainTerms();
  navigateInstantly();
  freeOldPages();
  onEachPage(mendAccess);
  onEachPage(defineTools);
  onEachPage(prepareOfferedGame);
  document.addEventListener(
    "click",
    (event) => (event.target as Element).closest?.("[data-print]") && print(),
  );
}
if (site.offline) keepOffline();
