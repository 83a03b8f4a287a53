/** The screen on which a match is played: the score, the next action, and what has just happened. */
import { keyed } from "lit-html/directives/keyed.js";
import { html, type Markup, nothing } from "../../framework/html";
import type { Props } from "../../framework/widget";
import type { Match, Note, Result, Score, Side } from "../../generated/types";
import type { BoardPicture } from "../../parts/board/input";
import { hintsInView, pictureWithHint } from "../../parts/hints/hints";
import { hintView } from "../../parts/hints/view";
import { here, remarkOf } from "../../parts/turn/mover";
import { button, fold } from "../../ui/controls";
import { notesView, paragraph, status } from "../../ui/notes";
import { SIDE_NAMES, SIDES } from "../../values";
import { actionsView, typedPlayView } from "./actions-view";
import {
  answerButtons,
  answerView,
  badPlayButtons,
  badPlayWords,
  questionWords,
  tipsView,
} from "./coach-view";
import type { MatchController } from "./controller";
import { type Game, goesOnByItself, playOf } from "./game";
import { coachButton, copiedLinkView, linkButton, optionsView } from "./options-view";
import { waitsForPress } from "./pace";
import { logView } from "./record-view";
import type { Panel } from "./view";

type MatchProps = Props<MatchController>;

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
const newsView = (entries: Note[][]): Markup => html`${entries.map(notesView)}`;

function boardOf({ again, coaching, mover, hints }: Game): BoardPicture {
  if (again) return { scene: again.sights[again.index]?.scene ?? null };
  if (coaching?.question) return { scene: coaching.question.scene };
  return mover.dice && !coaching?.bad_play
    ? pictureWithHint(mover, hints)
    : { scene: here(mover)?.scene ?? null };
}

/** For the style sheet and the tests. */
function phaseOf(game: Game, { pace }: MatchProps["state"]): string {
  if (game.coaching?.question) return "question";
  if (game.coaching?.bad_play) return "bad-play";
  if (!goesOnByItself(game)) return game.match.phase;
  return waitsForPress(game, pace) ? "waiting" : "automatic";
}

/** What stands above the buttons, and must be read before any is pressed. */
function headline({ coaching, match }: Game): Markup {
  if (coaching?.question) return questionWords(coaching.question);
  if (coaching?.bad_play) return badPlayWords(coaching.bad_play);
  return match.result ? resultView(match.result) : nothing;
}

function buttons(game: Game, { state, controller }: MatchProps): Markup {
  const { coaching } = game;
  if (coaching?.question) return answerButtons(coaching.question, controller);
  return coaching?.bad_play ? badPlayButtons(controller) : actionsView(game, state.pace, controller);
}

function news(game: Game): Markup {
  const { again, coaching, hints, hintOnChoice, log, match, mover } = game;
  if (again) {
    const seen = again.sights.slice(0, again.index + 1).map(({ notes }) => notes);
    return html`${paragraph("The computer's last turn, again:", "tc-summary")}${newsView(seen)}`;
  }
  if (coaching?.question || coaching?.bad_play || hintsInView(hints, mover)) return nothing;
  const advice = hintOnChoice ? paragraph(hintOnChoice.join(" "), "tc-message tc-reveal") : nothing;
  // A button or the result says the same to the eye.
  const prompt = match.result ? nothing : paragraph(match.prompt, "tc-unseen");
  const [first = [], ...rest] = log.slice(match.turn_began);
  // The coach's answer names the throw, and takes the place of the note that does.
  const turn = [game.coachsAnswer ? first.slice(1) : first, ...rest];
  return html`${advice}${answerView(game)}${keyed(match.turn_began, newsView(turn))}
    ${tipsView(game)}${prompt}`;
}

export function playPanel(props: MatchProps, game: Game): Panel {
  const { state, controller } = props;
  const { match, mover, hints, coaching } = game;
  const question = coaching?.question;
  const hint = hintView(game.again ? null : hintsInView(hints, mover), {
    choose: (index) => controller.preview(index),
    play: ({ moves }) => controller.decide((current) => playOf(current, moves)),
  });
  const waysOut =
    match.phase === "over" && !question
      ? nothing
      : html`${button("New match", () => controller.showForm())}${button("Review", () => controller.review())}`;
  return {
    phase: phaseOf(game, state),
    board: boardOf(game),
    controls: scoreboard(match, question?.score ?? match.score, match.phase !== "over" || Boolean(question)),
    live: html`<div role="status">${headline(game)}</div>${buttons(game, props)}
      ${status(props, news(game), remarkOf(mover))}${hint}${typedPlayView(game, controller)}
      <div class="tc-row tc-ways-out">${waysOut}${linkButton(controller)}${coachButton(game, controller)}</div>
      ${copiedLinkView(props)}${optionsView(props, game)}`,
    // The last entry would answer the coach's question.
    folded: fold("Log", logView(question ? game.log.slice(0, -1) : game.log)),
  };
}
