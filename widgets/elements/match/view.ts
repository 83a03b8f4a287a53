/** The match page: one of its screens, above My matches and the record. */

import { html, type Markup, nothing } from "../../framework/html";
import type { Props } from "../../framework/widget";
import type { BoardDrawing } from "../../parts/board/widget";
import type { Fault } from "../../platform/storage/store";
import { button, fold, section } from "../../ui/controls";
import { notice, status } from "../../ui/notes";
import type { MatchController } from "./controller";
import { listView } from "./list-view";
import { playPanel } from "./play-view";
import { recordView } from "./record-view";
import { reviewPanel } from "./review-view";
import { coachsSetupView, setupView } from "./setup-view";

type MatchProps = Props<MatchController>;

/** What differs between the screens. `phase` is for the style sheet. */
export interface Panel extends Pick<BoardDrawing, "board"> {
  phase: string;
  controls: Markup;
  live: Markup;
  /** Below the board and the panel. */
  sections?: Markup;
  /** Below those, folded away. */
  folded?: Markup;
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

/** While the form is up, the board shows the opening, and no stone on it can move. */
function setupPanel(props: MatchProps): Panel {
  const { state, controller } = props;
  const cancel = state.game ? button("Back to this match", () => controller.playOn()) : nothing;
  const formView = state.isCoachsPage ? coachsSetupView : setupView;
  const form =
    state.screen.kind === "setup" ? formView((terms) => controller.startMatch(terms), cancel) : nothing;
  return {
    phase: state.screen.kind,
    board: { scene: null },
    controls: nothing,
    live: html`${status(props, nothing)}${form}`,
  };
}

function panelOf(props: MatchProps): Panel {
  const { screen, game } = props.state;
  if (game && screen.kind === "review") return reviewPanel(props, screen.review, game);
  return game && screen.kind === "play" ? playPanel(props, game) : setupPanel(props);
}

export function matchView(props: MatchProps): BoardDrawing {
  const { game, hasLaterMatches, unread } = props.state;
  const { phase, board, controls, live, sections = nothing, folded = nothing } = panelOf(props);
  const fault = game?.saved.fault;
  return {
    board,
    attributes: { "data-phase": phase },
    areas: {
      controls,
      live: html`${notice(fault ? NOT_STORED[fault] : null)}${notice(hasLaterMatches ? LATER_MATCHES : null)}${live}`,
      wide: html`${sections}${section("My matches", listView(props))}
        <section>${folded}${fold("Save or load a record", recordView(props), unread !== "")}</section>`,
    },
  };
}
