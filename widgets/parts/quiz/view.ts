/** An exercise's form, and then its result. */
import { keyed } from "lit-html/directives/keyed.js";
import { html, type Markup, nothing } from "../../framework/html";
import { MOST_POINTS } from "../../generated/constants";
import type { Graded, Remark, ScoringRule } from "../../generated/types";
import { button, type Choices, playLine, submitted } from "../../ui/controls";
import { noteItem, noteList, paragraph, type Speaker, status } from "../../ui/notes";
import { reasonsView } from "../hints/view";
import type { Quiz, QuizEvent } from "./quiz";

type Send = (event: QuizEvent) => void;

const OTHER_CLAIMS: Choices<ScoringRule> = [
  ["corner-hit", "Corner"],
  ["jan", "Jan"],
  ["march", "March"],
];
const FINDINGS = { found: "found", missed: "missed", wrong: "wrong" };

function claimForm(send: Send): Markup {
  const claim = (fields: Record<string, string>) => {
    const rules = OTHER_CLAIMS.map(([rule]) => rule).filter((rule) => rule in fields);
    send({ kind: "claim", points: Number(fields.points), rules });
  };
  return html`<form @submit=${submitted(claim)}>
    <p class="tc-aside">Tap a blot once for each way you see, and tick the rest. Or just give the total.</p>
    <div class="tc-row">${OTHER_CLAIMS.map(
      ([rule, title]) => html`<label class="tc-check"><input type="checkbox" name=${rule}>${title}</label>`,
    )}</div>
    <div class="tc-entry-line"><label class="tc-field"><span>Points in all</span>
      <input name="points" type="number" min="0" max=${MOST_POINTS} required></label>
      <button class="tc-button tc-primary">Check</button></div></form>`;
}

function playForm(quiz: Quiz, send: Send): Markup {
  const off = quiz.attempts.length === 0;
  return html`<p class="tc-aside">Move the stones and press Check, or type your play.</p><div class="tc-row">
      ${button("Check", () => send({ kind: "check" }), { primary: true, off })}
      ${button("Undo", () => send({ kind: "undo" }), { off })}
      ${button("Pass", () => send({ kind: "pass" }))}
    </div>${playLine("Your play", "Answer", (text) => send({ kind: "type", text }))}`;
}

const remarkItem = ({ finding, note }: Remark): Markup =>
  noteItem(note, finding ? html`<b class="tc-mark tc-${finding}">${FINDINGS[finding]}</b> ` : nothing);

const resultView = ({ right, text, remarks, reasons }: Graded): Markup =>
  html`${paragraph(text, `tc-summary tc-reveal ${right ? "tc-found" : "tc-missed"}`)}
    ${noteList(remarks, remarks.map(remarkItem))}${reasonsView(reasons)}`;

/** `next` is what else the reader may do once there is a result. */
export function quizView(speaker: Speaker, quiz: Quiz | null, send: Send, next: Markup = nothing): Markup {
  const result = quiz?.result;
  let form: Markup = nothing;
  if (quiz && !result) form = quiz.exercise.task === "points" ? claimForm(send) : playForm(quiz, send);
  const afterwards = result
    ? html`<div class="tc-row">${next}${button("Try it again", () => send({ kind: "again" }))}</div>`
    : nothing;
  const spoken = status(speaker, result ? resultView(result) : nothing, quiz?.remark);
  // Another exercise gets an empty form.
  return html`${keyed(quiz?.exercise, form)}${spoken}${afterwards}`;
}
