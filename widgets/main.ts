/** Defines the custom elements. They start and stop with instant navigation by themselves. */
import { site } from "./core/site";
import { Embed } from "./embed/element";
import { Example } from "./example/element";
import { ChapterExercise } from "./exercise/element";
import { LiveBoard } from "./live-board/element";
import { Match } from "./match/element";
import { keepOffline } from "./offline/register";
import { freeOldPages, keepPageOnAnchors, mendAccess, navigateInstantly, onEachPage } from "./page/material";
import { explainTerms } from "./page/terms";
import { ReadingSwitch, ReadingsBar, showReadersReadings } from "./readings/element";
import { Referee } from "./referee/element";
import { School } from "./school/element";
import { Shots } from "./shots/element";
import { Sums } from "./sums/element";

const ELEMENTS = {
  board: LiveBoard,
  embed: Embed,
  example: Example,
  exercise: ChapterExercise,
  match: Match,
  reading: ReadingSwitch,
  "readings-bar": ReadingsBar,
  referee: Referee,
  school: School,
  shots: Shots,
  sums: Sums,
};
showReadersReadings();
for (const [name, element] of Object.entries(ELEMENTS)) customElements.define(`toccat-${name}`, element);

if (site.rulebook) {
  explainTerms();
  navigateInstantly();
  keepPageOnAnchors();
  freeOldPages();
  onEachPage(mendAccess);
  document.addEventListener(
    "click",
    (event) => (event.target as Element).closest?.("[data-print]") && print(),
  );
}
if (site.offline) keepOffline();
