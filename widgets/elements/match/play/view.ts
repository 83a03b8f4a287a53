/** The screen on which a match is played: the score, the next action, and what has just happened. */
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { html, type Markup, nothing } from "../../../framework/html";
import type { Match, Note, Result, Score, Side } from "../../../generated/types";
import type { BoardPicture } from "../../../parts/board/input";
import { hintView } from "../../../parts/hints/view";
import { currentWaypoint, hintsInView, pictureWithHint, remarkOf } from "../../../parts/turn/mover";
import { button, fold } from "../../../ui/controls";
import { noteParagraph, notesView, paragraph, status } from "../../../ui/notes";
import { SIDE_NAMES, SIDES } from "../../../values";
import type { Page, Panel } from "../panel";
import { actionsView, typedPlayView } from "./actions-view";
import {
  answerButtons,
  answerView,
  badPlayButtons,
  badPlayWords,
  questionWords,
  tipsView,
} from "./coach-view";
import type { PlayController } from "./controller";
import { goesOnByItself, type OpenMatch, playOf } from "./open-match";
import { coachButton, optionsView } from "./options-view";
import { type Pace, waitsForPress } from "./pace";

function scoreboard(
  { names, computer, actor, phase, length }: Match,
  score: Score,
  isPlaying: boolean,
): Markup {
  const player = (side: Side) => {
    const isYou = computer !== null && side !== computer;
    const name = names[side] || (isYou ? "You" : "");
    const lines = length > 1 ? `Lines ${score.lines[side]}/${length}` : "";
    return html`<div aria-current=${isPlaying && side === actor && phase !== "draw" ? "true" : nothing}>
      <dt><i class="tc-chip tc-side-${side}"></i>${SIDE_NAMES[side]} <small>${name}</small></dt>
      <dd><b>${score.markers[side]}</b><span class="tc-unseen"> points </span><small>${lines}</small></dd></div>`;
  };
  return html`<dl class="tc-scoreboard">${SIDES.map(player)}</dl>`;
}

const resultView = ({ heading, text }: Result): Markup =>
  html`<div class="tc-result">${paragraph(heading, "tc-title")}${paragraph(text)}</div>`;

/** Each action's notes are a list of their own, so that a screen reader reads only the new ones. */
const newsView = (actions: Note[][]): Markup => html`${actions.map(notesView)}`;

function boardOf({ replay, coaching, mover, hints }: OpenMatch): BoardPicture {
  if (replay) return { scene: replay.sights[replay.index]?.scene ?? null };
  if (coaching?.question) return { scene: coaching.question.scene };
  return mover.dice && !coaching?.bad_play
    ? pictureWithHint(mover, hints)
    : { scene: currentWaypoint(mover)?.scene ?? null };
}

/** For the style sheet and the tests. */
function phaseOf(open: OpenMatch, pace: Pace): string {
  if (open.coaching?.question) return "question";
  if (open.coaching?.bad_play) return "bad-play";
  if (!goesOnByItself(open)) return open.match.phase;
  return waitsForPress(open, pace) ? "waiting" : "automatic";
}

/** What stands above the buttons, and must be read before any is pressed. */
function headline({ coaching, match }: OpenMatch): Markup {
  if (coaching?.question) return questionWords(coaching.question);
  if (coaching?.bad_play) return badPlayWords(coaching.bad_play);
  return match.result ? resultView(match.result) : nothing;
}

function buttons(open: OpenMatch, controller: PlayController, page: Page): Markup {
  const { coaching } = open;
  if (coaching?.question) return answerButtons(coaching.question, controller);
  return coaching?.bad_play ? badPlayButtons(controller) : actionsView(open, controller, page);
}

function news(open: OpenMatch): Markup {
  const { replay, coaching, hints, stayOrGoHint, log, match, mover } = open;
  if (replay) {
    const seen = replay.sights.slice(0, replay.index + 1).map(({ notes }) => notes);
    return html`${paragraph("The computer's last turn, again:", "tc-summary")}${newsView(seen)}`;
  }
  if (coaching?.question || coaching?.bad_play || hintsInView(hints, mover)) return nothing;
  const advice = stayOrGoHint ? paragraph(stayOrGoHint.join(" "), "tc-message tc-reveal") : nothing;
  // A button or the result says the same to the eye.
  const prompt = match.result ? nothing : paragraph(match.prompt, "tc-unseen");
  const [first = [], ...rest] = log.slice(match.turn_began);
  // The coach's answer names the throw, and takes the place of the note that does.
  const turn = [open.coachsAnswer ? first.slice(1) : first, ...rest];
  return html`${advice}${answerView(open)}${keyed(match.turn_began, newsView(turn))}
    ${tipsView(open)}${prompt}`;
}

function logView(log: Note[][]): Markup {
  if (!log.length) return paragraph("Each throw and play will be listed here.", "tc-aside");
  const item = (notes: Note[]) => html`<li>${notes.map((note) => noteParagraph(note))}</li>`;
  const items = log.map((notes) => guard([notes], () => item(notes)));
  return html`<div class="tc-log" tabindex="0" role="group" aria-label="Log"><ol>${items}</ol></div>`;
}

export function playPanel(page: Page, controller: PlayController, open: OpenMatch): Panel {
  const { match, mover, hints, coaching } = open;
  const question = coaching?.question;
  const hint = hintView(open.replay ? null : hintsInView(hints, mover), {
    choose: (index) => controller.preview(index),
    play: ({ moves }) => controller.decide(playOf(match, moves)),
  });
  const waysOut =
    match.phase === "over" && !question
      ? nothing
      : html`${button("New match", page.showForm)}${button("Review", page.beginReview)}`;
  return {
    phase: phaseOf(open, controller.state.pace),
    board: boardOf(open),
    controls: scoreboard(match, question?.score ?? match.score, match.phase !== "over" || Boolean(question)),
    live: html`<div role="status">${headline(open)}</div>${buttons(open, controller, page)}
      ${status(page, news(open), remarkOf(mover))}${hint}${typedPlayView(open, controller)}
      <div class="tc-row tc-ways-out">${waysOut}${page.linkButton}${coachButton(open, controller)}</div>
      ${page.copiedLink}${optionsView(open, controller)}`,
    // The last action's notes would answer the coach's question.
    folded: fold("Log", logView(question ? open.log.slice(0, -1) : open.log)),
  };
}
