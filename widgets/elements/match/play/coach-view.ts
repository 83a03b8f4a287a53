/** What the coach says and asks. */

import { html, type Markup, nothing } from "../../../framework/html";
import { HIGHEST_ANSWER } from "../../../generated/constants";
import type { BadPlay, Question } from "../../../generated/types";
import { reasonsView } from "../../../parts/hints/view";
import { button } from "../../../ui/controls";
import { noteParagraph, notesView, paragraph } from "../../../ui/notes";
import type { PlayController } from "./controller";
import type { OpenMatch } from "./open-match";

const coachSays = (words: Markup): Markup =>
  html`<div class="tc-coach"><span class="tc-mark tc-speaker">Coach</span>${words}</div>`;

export const questionWords = ({ text }: Question): Markup => coachSays(paragraph(text, "tc-title"));

export function answerButtons({ clue }: Question, controller: PlayController): Markup {
  const answer = (points: number) =>
    points < HIGHEST_ANSWER
      ? button(String(points), () => controller.answerCoach(points))
      : button(`${points}+`, () => controller.answerCoach(points), { label: `${points}+, or more` });
  const answers = Array.from({ length: HIGHEST_ANSWER + 1 }, (_, points) => answer(points));
  return html`<div class="tc-answers tc-next" role="group" aria-label="What you score">${answers}</div>
    ${paragraph(clue, "tc-aside")}`;
}

export const badPlayWords = ({ text, reasons, unexplained }: BadPlay): Markup =>
  coachSays(html`${paragraph(`${text} ${unexplained}`)}${reasonsView(reasons)}`);

export const badPlayButtons = (controller: PlayController): Markup =>
  html`<div class="tc-row tc-actions">${button("Take it back", () => controller.undo(), { primary: true })}
    ${button("Show me", () => controller.undoAndHint())}${button("Keep it", () => controller.keepBadPlay())}</div>`;

export function answerView({ coachsAnswer }: OpenMatch): Markup {
  if (!coachsAnswer) return nothing;
  const { right, text, notes } = coachsAnswer;
  return html`${paragraph(text, `tc-summary ${right ? "tc-found" : "tc-missed"}`)}${notesView(notes)}`;
}

export const tipsView = ({ coaching }: OpenMatch): Markup =>
  coaching?.tips.length ? coachSays(html`${coaching.tips.map((tip) => noteParagraph(tip))}`) : nothing;
