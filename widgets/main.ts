/** Defines the custom elements. They start and stop with instant navigation by themselves. */
import { LiveBoard } from "./elements/board";
import { Example } from "./elements/example";
import { ChapterExercise } from "./elements/exercise";
import { ReadingSwitch, ReadingsBar } from "./elements/reading";
import { School } from "./elements/school";
import { Shots } from "./elements/shots";
import { Sums } from "./elements/sums";
import { Match } from "./match/match";
import { keepOffline } from "./offline/register";
import { freeOldPages, keepPageOnAnchors, mendAccess, navigateInstantly, onEachPage } from "./page/material";
import { explainTerms } from "./page/terms";
import { Embed } from "./referee/embed";
import { Referee } from "./referee/referee";
import { site } from "./site";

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
