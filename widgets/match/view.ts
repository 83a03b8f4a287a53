/** The match page's screens. */
import type { BoardDrawing } from "../board/widget";
import { button, section, select, viewButtons } from "../core/controls";
import { html, type Markup, nothing } from "../core/html";
import { notesView, notice, paragraph, status } from "../core/notes";
import type { Props } from "../core/widget";
import { playbackPicture } from "../frames/playback";
import { playbackControls, playbackStatus } from "../frames/view";
import type { Match } from "../generated/types";
import type { Fault } from "../storage/store";
import { hasMoved, moverPicture, remarkOf } from "../turn/mover";
import { SIDE_NAMES, SIDES } from "../values";
import { actionsView, hintsView } from "./actions-view";
import type { MatchController } from "./controller";
import { canUndoAction, type Game, isComputersTurn } from "./game";
import { listView } from "./list-view";
import { framesView, logView, recordView } from "./record-view";
import type { Review } from "./review";
import { DICE_KINDS, setupView } from "./setup-view";

type MatchProps = Props<MatchController>;

/** What differs between the screens. `phase` is for the style sheet. */
interface Panel extends Pick<BoardDrawing, "board"> {
  phase: string;
  controls: Markup;
  live: Markup;
}

const LATER_MATCHES =
  "A later edition of this site has saved matches in this browser. They are kept, but this edition cannot open them.";
const NOT_STORED: Record<Fault, string> = {
  full:
    "This browser's storage is full, so it will not store the match. Download its record before you leave, " +
    "or make room: delete an old match, and erase it for good.",
  blocked: "This browser will not store the match. Download its record before you leave.",
  later:
    "A later edition of this site has saved this match, so this edition will not store it. Download its record.",
};

function scoreboard({ names, score, actor, phase, length }: Match): Markup {
  const rows = SIDES.map(
    (side) => html`<tr aria-current=${side === actor && phase !== "draw" ? "true" : nothing}>
      <th scope="row"><i class="tc-chip tc-side-${side}"></i>${SIDE_NAMES[side]} <small>${names[side]}</small></th>
      <td>${score.markers[side]}</td><td>${score.lines[side]}</td></tr>`,
  );
  return html`<table class="tc-table tc-scoreboard" aria-label="Score"><thead><tr>
    <th scope="col">${length > 1 ? `To ${length} lines` : "One game"}</th>
    <th scope="col">Points</th><th scope="col">Lines</th></tr></thead><tbody>${rows}</tbody></table>`;
}

function playPanel(props: MatchProps, game: Game): Panel {
  const { state, controller } = props;
  const { match, mover, saved, hints } = game;
  const canUndo = hasMoved(mover) || canUndoAction(game);
  const canHint = (match.phase === "play" || match.phase === "choose") && !isComputersTurn(game);
  const news = html`${notesView(game.log.slice(game.newsFrom).flat())}${paragraph(match.prompt, "tc-summary")}
    ${hints ? hintsView(game, hints, controller) : nothing}`;
  const ownReadings =
    match.readings === state.readings
      ? nothing
      : paragraph(
          `This match keeps the readings it began with: ${match.readings || "the defaults"}.`,
          "tc-aside",
        );
  const picture = moverPicture(mover);
  return {
    phase: isComputersTurn(game) ? "computer" : match.phase,
    board: mover.dice ? picture : { scene: picture.scene },
    controls: html`${button("Undo", () => controller.undo(), { off: !canUndo })}
      ${button("Hint", () => controller.hint(), { off: !canHint })}<span class="tc-gap"></span>
      ${viewButtons(mover.view, (which) => controller.toggleView(which))}`,
    live: html`${actionsView(game, controller)}${status(props, news, remarkOf(mover))}${scoreboard(match)}${ownReadings}
      <div class="tc-row">
        ${button("New match", () => controller.showForm(), { primary: match.phase === "over" })}
        ${button("Step through", () => controller.review())}<span class="tc-gap"></span>
        ${select("Dice", DICE_KINDS, saved.realDice ? "real" : "screen", (kind) => controller.setRealDice(kind === "real"))}
      </div>`,
  };
}

function reviewPanel(props: MatchProps, { words, playback }: Review): Panel {
  const { controller } = props;
  const inFull = () => {
    const { notes = [], comments = [] } = words[playback.index] ?? {};
    return [...notes.map(({ text }) => text), ...comments].join(" ");
  };
  const frames = framesView(words, (index) => controller.onPlayback({ kind: "go", index }));
  return {
    phase: "review",
    board: playbackPicture(playback),
    controls: playbackControls(playback, controller.onPlayback),
    live: html`${playbackStatus(props, playback, inFull, controller.onPlayback)}${playback.trial ? nothing : frames}
      <div class="tc-row">${button("Play on from the end", () => controller.playOn())}</div>`,
  };
}

/** While the form is up, the board shows the opening, and no stone on it can move. */
function setupPanel(props: MatchProps): Panel {
  const { state, controller } = props;
  const cancel = state.game ? button("Back to this match", () => controller.playOn()) : nothing;
  const form =
    state.screen.kind === "setup" ? setupView((terms) => controller.startMatch(terms), cancel) : nothing;
  return {
    phase: state.screen.kind,
    board: { scene: null },
    controls: nothing,
    live: html`${form}${status(props, nothing)}`,
  };
}

function panelOf(props: MatchProps): Panel {
  const { screen, game } = props.state;
  if (screen.kind === "review") return reviewPanel(props, screen.review);
  return screen.kind === "play" && game ? playPanel(props, game) : setupPanel(props);
}

export function matchView(props: MatchProps): BoardDrawing {
  const { screen, game, hasLaterMatches } = props.state;
  const { phase, board, controls, live } = panelOf(props);
  const fault = game?.saved.fault;
  const log = game && screen.kind !== "setup" ? section("Log", logView(game.log)) : nothing;
  return {
    board,
    attributes: { "data-phase": phase },
    areas: {
      controls,
      live: html`${notice(fault ? NOT_STORED[fault] : null)}${notice(hasLaterMatches ? LATER_MATCHES : null)}${live}`,
      wide: html`${log}${section("My matches", listView(props))}${section("Record", recordView(props))}`,
    },
  };
}
