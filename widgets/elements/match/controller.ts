/** The match page: My matches, and the one that is on the board. */

import { Controller, refused, said } from "../../framework/controller";
import type { Action, View } from "../../generated/types";
import type { BoardEvent } from "../../parts/board/input";
import { eventsForBoard, type PlaybackEvent } from "../../parts/frames/playback";
import { isLink } from "../../parts/turn/link";
import { afterBoardEvent, withPlayTyped, withRefusalExplained } from "../../parts/turn/mover";
import { type Arguments, type Ask, orRefusal, Refusal } from "../../platform/engine/ask";
import { readersReadings } from "../../platform/storage/readings";
import type { Surroundings } from "../../platform/surroundings";
import { type Game, goesOnByItself, waitsForCoach } from "./game";
import { hasLaterSingleMatch, migrate } from "./migration";
import { followed, lastMatchOpened, opened, rememberOpenMatch, withNextSummary } from "./my-matches";
import { type Pace, pauseBeforeGoingOn, readPace, savePace, timeToRead, waitsForPress } from "./pace";
import {
  afterAction,
  afterMove,
  afterRematch,
  afterRetry,
  afterStart,
  afterUndo,
  afterUpdate,
  automaticUpdate,
  withHintToggled,
} from "./playing";
import { type RecordFile, readRecordFile } from "./record-file";
import { beginReview, type Review, reviewAfter, reviewFollowedUp } from "./review";
import { afterLink, afterLoading, linkTo } from "./sharing";
import type { SavedMatch, Settings, Shelf } from "./shelf";
import type { Changes, MatchState } from "./state";

export type Terms = Omit<Arguments<"match.start">, "readings"> & Pick<Settings, "realDice" | "coached">;

const reviewing = (review: Review): Changes => ({ screen: { kind: "review", review } });

export class MatchController extends Controller<MatchState> {
  /** The shelf is the tab's, and outlasts a visit to this page. */
  constructor(
    surroundings: Surroundings,
    private readonly shelf: Shelf,
    isCoachsPage = false,
  ) {
    super(surroundings, {
      isCoachsPage,
      screen: { kind: "opening" },
      game: null,
      matches: [],
      hasLaterMatches: false,
      justDeleted: [],
      summaries: {},
      unread: "",
      copied: null,
      readings: "",
      pace: readPace(surroundings.store),
      message: null,
    });
  }

  // What goes on without the reader.

  protected override async catchUp(state: MatchState, ask: Ask): Promise<Changes> {
    const { store, tabStore, clock, address } = this.surroundings;
    migrate(store, this.shelf, clock);
    const moved = this.shelf.rescue();
    // The list need not wait for the engine.
    this.replace({
      matches: this.shelf.list(),
      hasLaterMatches: this.shelf.hasLaterMatches() || hasLaterSingleMatch(store),
      readings: readersReadings(store),
      pace: readPace(store),
    });
    const { screen, game, isCoachsPage } = state;
    if (isLink(address.read())) return this.#followLink(state, ask);
    if (screen.kind === "opening") return lastMatchOpened(this.shelf, tabStore, isCoachsPage, ask);
    return game ? followed(game, moved.get(game.saved.id), this.shelf, ask) : {};
  }

  /** The link leaves the address, since the match will go on past it. */
  async #followLink({ screen }: MatchState, ask: Ask): Promise<Changes> {
    const { address } = this.surroundings;
    const link = address.read();
    const changes = await orRefusal(afterLink(link, this.shelf, ask));
    if (address.read() === link) address.replace("");
    if (!(changes instanceof Refusal)) return changes;
    return { screen: screen.kind === "opening" ? { kind: "setup" } : screen, message: refused(changes.note) };
  }

  protected override changed(before: MatchState, { game, isCoachsPage }: MatchState): void {
    if (game && game.saved.id !== before.game?.saved.id)
      rememberOpenMatch(this.surroundings.tabStore, isCoachsPage, game.saved.id);
  }

  protected override async followUp(
    state: MatchState,
    ask: Ask,
    signal: AbortSignal,
  ): Promise<Changes | null> {
    const { screen, game, pace } = state;
    const { clock, chance } = this.surroundings;
    if (screen.kind === "review") {
      const review = await reviewFollowedUp(screen.review, ask, chance);
      if (review) return reviewing(review);
    }
    if (screen.kind !== "play" || !game) return withNextSummary(state, ask);
    if (game.again) {
      const { sights, index } = game.again;
      await clock.pause(timeToRead((sights[index]?.notes.length ?? 0) + 1, pace), signal);
      return { game: { ...game, again: index + 1 < sights.length ? { sights, index: index + 1 } : null } };
    }
    if (goesOnByItself(game) && !waitsForCoach(game) && !waitsForPress(game, pace)) {
      await clock.pause(pauseBeforeGoingOn(game, pace), signal);
      return this.#goOnUnasked(game, ask);
    }
    const mover = await withRefusalExplained(game.mover, ask);
    return mover ? { game: { ...game, mover } } : withNextSummary(state, ask);
  }

  /** The action is worked out as a follow-up, which Undo can cancel, and then stored as a task. */
  async #goOnUnasked(game: Game, ask: Ask): Promise<null> {
    const update = await automaticUpdate(game, ask);
    this.enqueue((state, askInTask) => {
      // If another tab has done anything, this one follows it, and never writes over it.
      const stored = this.shelf.find(game.saved.id);
      if (stored?.record !== game.saved.record || stored.deleted) return this.catchUp(state, askInTask);
      return afterUpdate(game, update, this.shelf, askInTask);
    });
    return null;
  }

  // My matches.

  open(id: string): void {
    this.act((_, ask) => {
      const saved = this.shelf.find(id);
      return saved ? opened(saved, {}, ask) : {};
    });
  }

  showForm(): void {
    this.act(() => ({ screen: { kind: "setup" } }));
  }

  startMatch({ realDice, coached, ...terms }: Terms): void {
    this.act(async ({ screen }, ask) => {
      if (screen.kind !== "setup") return {}; // A second press.
      const readings = readersReadings(this.surroundings.store);
      const update = await ask("match.start", { ...terms, readings });
      return afterStart(update, { realDice, coached, view: terms.view }, this.shelf, ask);
    });
  }

  loadText(text: string): void {
    this.act(async (_, ask) => afterLoading(await ask("match.read_text", { text }), this.shelf, ask));
  }

  loadFile(file: RecordFile): void {
    this.act(async (_, ask) => {
      const hexadecimal = await readRecordFile(file);
      return afterLoading(await ask("match.read_file", { hexadecimal }), this.shelf, ask);
    });
  }

  /** A deleted match stays in storage until it is erased, so that it can be brought back. */
  setDeleted(id: string, deleted: boolean): void {
    if (deleted) this.actNow({ justDeleted: [...this.state.justDeleted, id] });
    this.shelf.amend(id, { deleted });
  }

  erase(id: string): void {
    if (this.shelf.find(id)?.deleted) this.shelf.erase(id);
  }

  // The match on the board.

  /** An action is meant for the match as it stood on the screen. So a second press cannot land on what follows. */
  #inGame(task: (game: Game, ask: Ask) => Changes | Promise<Changes>): void {
    const meant = this.state.game;
    this.act(({ screen, game }, ask) => {
      const isSame = game?.saved.id === meant?.saved.id && game?.match.record === meant?.match.record;
      return screen.kind === "play" && game && isSame ? task({ ...game, again: null }, ask) : {};
    });
  }

  /** A person's action, which `make` works out from the game. */
  decide(make: (game: Game, ask: Ask) => Action | Promise<Action>): void {
    this.#inGame(async (game, ask) => afterAction(game, await make(game, ask), this.shelf, ask));
  }

  onBoard(event: BoardEvent): void {
    const { screen } = this.state;
    if (screen.kind === "review") eventsForBoard(event).forEach(this.onPlayback);
    else
      this.#inGame(async (game, ask) => {
        if (game.mover.dice && !waitsForCoach(game))
          return afterMove(game, await afterBoardEvent(game.mover, event, ask), this.shelf, ask);
        const remark = said(waitsForCoach(game) ? "Answer the coach first." : "No stone can move just now.");
        return { game: { ...game, mover: { ...game.mover, remark } } };
      });
  }

  typePlay(text: string): void {
    this.#inGame(async (game, ask) =>
      afterMove(game, await withPlayTyped(game.mover, text, ask), this.shelf, ask),
    );
  }

  undo(): void {
    this.act(({ screen, game }, ask) =>
      screen.kind === "play" && game ? afterUndo({ ...game, again: null }, this.shelf, ask) : {},
    );
  }

  rematch(): void {
    this.#inGame((game, ask) => afterRematch(game, this.shelf, ask));
  }

  /** Where the computer waits for the reader. */
  goOn(): void {
    this.#inGame(async (game, ask) => afterUpdate(game, await automaticUpdate(game, ask), this.shelf, ask));
  }

  seeAgain(): void {
    this.#inGame(async (game, ask) => {
      const { sights } = await ask("match.computers_turn", {
        record: game.match.record,
        view: game.mover.view,
      });
      return { game: { ...game, again: { sights, index: 0 } } };
    });
  }

  // Hints and the coach.

  hint(): void {
    this.#inGame(async (game, ask) => ({ game: await withHintToggled(game, ask) }));
  }

  preview(chosen: number): void {
    this.#inGame((game) => ({ game: { ...game, hints: game.hints && { ...game.hints, chosen } } }));
  }

  answerCoach(points: number): void {
    this.#inGame(async (game, ask) => {
      const { coaching, match, mover } = game;
      if (!coaching?.question) return {};
      const coachsAnswer = await ask("coach.answer", { record: match.record, points });
      const answered = { coaching: { ...coaching, question: null }, mover: { ...mover, remark: null } };
      return { game: { ...game, ...answered, coachsAnswer } };
    });
  }

  undoAndHint(): void {
    this.#inGame(async (game, ask) => {
      const undone = await afterUndo(game, this.shelf, ask);
      return undone.game ? { game: await withHintToggled(undone.game, ask) } : undone;
    });
  }

  keepBadPlay(): void {
    this.#inGame((game) => ({
      game: { ...game, coaching: game.coaching && { ...game.coaching, bad_play: null } },
    }));
  }

  // Settings.

  toggleView(which: keyof View): void {
    this.amend(({ view }) => ({ view: { ...view, [which]: !view[which] } }));
  }

  amend(settings: (saved: SavedMatch) => Partial<Settings>): void {
    const saved = this.state.game && this.shelf.find(this.state.game.saved.id);
    if (saved) this.shelf.amend(saved.id, settings(saved));
  }

  setPace(pace: Pace): void {
    savePace(this.surroundings.store, pace);
  }

  // Its record and its link.

  downloadRecord(): void {
    const record = this.state.game?.match.record;
    if (record)
      this.surroundings.outbox.download("toccategli-match.txt", new Blob([record], { type: "text/plain" }));
  }

  copyRecord(): void {
    if (this.state.game) this.#copy("record", this.state.game.match.record, this.state.game);
  }

  copyLink(addressOf: (link: string) => string): void {
    const { game } = this.state;
    const link = game && linkTo(game);
    if (link) this.#copy("link", addressOf(link), game);
    else
      this.act(() => {
        throw new Refusal("This match is too long for a link. Download its record, and send that instead.");
      });
  }

  #copy(what: "record" | "link", text: string, { match: { record } }: Game): void {
    // At once, because Safari allows it only during the click.
    const copying = this.surroundings.outbox.copy(text);
    this.act(async () => ({ copied: { what, text, record, succeeded: await copying } }));
  }

  // Its review.

  review(): void {
    this.act(async ({ game }, ask) => (game ? reviewing(await beginReview(game, ask, true)) : {}));
  }

  #inReview(task: (review: Review, game: Game, ask: Ask) => Changes | Promise<Changes>): void {
    this.act(({ screen, game }, ask) =>
      screen.kind === "review" && game ? task(screen.review, game, ask) : {},
    );
  }

  readonly onPlayback = (event: PlaybackEvent): void =>
    this.#inReview(async (review, _, ask) =>
      reviewing(await reviewAfter(review, event, ask, this.surroundings.chance)),
    );

  compare(chosen: number): void {
    this.#inReview((review) =>
      reviewing({ ...review, comparison: review.comparison && { ...review.comparison, chosen } }),
    );
  }

  retry(): void {
    this.#inReview(({ record, words, playback }, game, ask) => {
      const kept = words[playback.index]?.retry ?? null;
      return kept === null ? {} : afterRetry(game, record, kept, this.shelf, ask);
    });
  }

  playOn(): void {
    this.act(({ game }) => (game ? { screen: { kind: "play" } } : {}));
  }
}
