/** The match page: My matches, and the one that is on the board. */
import type { BoardEvent } from "../board/input";
import { Controller, said } from "../core/controller";
import type { Surroundings } from "../core/surroundings";
import type { Arguments, Ask } from "../engine/ask";
import { eventsForBoard, type PlaybackEvent } from "../frames/playback";
import type { Action, Update, View } from "../generated/types";
import { readersReadings } from "../storage/readings";
import { afterBoardEvent, withPlayTyped, withRefusalExplained } from "../turn/mover";
import { USUAL_VIEW } from "../values";
import { type Game, gameAfter, isComputersTurn } from "./game";
import { hasLaterSingleMatch, migrate } from "./migration";
import { followed, lastMatchOpened, opened, rememberOpenMatch, withNextSummary } from "./my-matches";
import { afterAction, afterMove, afterUndo, afterUpdate, computersUpdate } from "./playing";
import { type RecordFile, readRecordFile } from "./record-file";
import { beginReview, reviewAfter, reviewFollowedUp } from "./review";
import type { SavedMatch, Shelf } from "./shelf";
import type { Changes, MatchState } from "./state";

/** Milliseconds in which to see each of the computer's actions. */
const PACE = 450;
/** How long a tab that only follows leaves the computer's action to the other, which may have been closed. */
const PATIENCE = 2500;

export type Terms = Omit<Arguments<"match.start">, "readings"> & { realDice: boolean };

export class MatchController extends Controller<MatchState> {
  /** The shelf is the tab's, and outlasts a visit to this page. */
  constructor(
    surroundings: Surroundings,
    private readonly shelf: Shelf,
  ) {
    super(surroundings, {
      screen: { kind: "opening" },
      game: null,
      matches: [],
      hasLaterMatches: false,
      justDeleted: [],
      summaries: {},
      unread: "",
      copied: null,
      readings: "",
      message: null,
    });
  }

  // What goes on without the reader.

  protected override async catchUp({ screen, game }: MatchState, ask: Ask): Promise<Changes> {
    const { store, tabStore, clock } = this.surroundings;
    migrate(store, this.shelf, clock);
    const moved = this.shelf.rescue();
    // The list need not wait for the engine.
    this.replace({
      matches: this.shelf.list(),
      hasLaterMatches: this.shelf.hasLaterMatches() || hasLaterSingleMatch(store),
      readings: readersReadings(store),
    });
    if (screen.kind === "opening") return lastMatchOpened(this.shelf, tabStore, ask);
    return game ? followed(game, moved.get(game.saved.id), this.shelf, ask) : {};
  }

  protected override changed(before: MatchState, { game }: MatchState): void {
    if (game && game.saved.id !== before.game?.saved.id)
      rememberOpenMatch(this.surroundings.tabStore, game.saved.id);
  }

  protected override async followUp(
    state: MatchState,
    ask: Ask,
    signal: AbortSignal,
  ): Promise<Changes | null> {
    const { screen, game } = state;
    if (screen.kind === "review") {
      const review = await reviewFollowedUp(screen.review, ask);
      if (review) return { screen: { kind: "review", review } };
    }
    if (screen.kind === "play" && game) {
      if (isComputersTurn(game)) return this.#letComputerAct(game, ask, signal);
      const mover = await withRefusalExplained(game.mover, ask);
      if (mover) return { game: { ...game, mover } };
    }
    return withNextSummary(state, ask);
  }

  /** Its action is worked out as a follow-up, which Undo can cancel, and then stored as a task. */
  async #letComputerAct(game: Game, ask: Ask, signal: AbortSignal): Promise<null> {
    const { clock } = this.surroundings;
    const pace = clock.wantsLessMotion() ? 0 : PACE;
    await clock.pause(game.isFollowing ? PATIENCE : pace, signal);
    const update = await computersUpdate(game, ask);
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

  startMatch({ realDice, ...terms }: Terms): void {
    this.act(async ({ screen }, ask) => {
      if (screen.kind !== "setup") return {}; // A second press.
      const update = await ask("match.start", {
        ...terms,
        readings: readersReadings(this.surroundings.store),
      });
      const saved = this.shelf.add({ record: update.match.record, realDice, view: terms.view });
      return { game: gameAfter(update, saved), screen: { kind: "play" } };
    });
  }

  loadText(record: string): void {
    this.#load((ask) => ask("match.load", { record, view: USUAL_VIEW }));
  }

  loadFile(file: RecordFile): void {
    this.#load(async (ask) =>
      ask("match.load_file", { hexadecimal: await readRecordFile(file), view: USUAL_VIEW }),
    );
  }

  #load(read: (ask: Ask) => Promise<Update>): void {
    this.act(async (_, ask) => {
      const update = await read(ask);
      const game = gameAfter(update, this.shelf.add({ record: update.match.record }));
      return {
        game,
        screen: { kind: "review", review: await beginReview(game, ask) },
        unread: "",
        message: said("The record is loaded. Step through it, or play on."),
      };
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
      return screen.kind === "play" && game && isSame ? task(game, ask) : {};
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
        if (game.mover.dice)
          return afterMove(game, await afterBoardEvent(game.mover, event, ask), this.shelf, ask);
        return { game: { ...game, mover: { ...game.mover, remark: said("No stone can move just now.") } } };
      });
  }

  typePlay(text: string): void {
    this.#inGame(async (game, ask) =>
      afterMove(game, await withPlayTyped(game.mover, text, ask), this.shelf, ask),
    );
  }

  hint(): void {
    this.#inGame(async (game, ask) => ({
      game: { ...game, hints: await ask("match.hint", { record: game.match.record }) },
    }));
  }

  undo(): void {
    this.act(({ screen, game }, ask) =>
      screen.kind === "play" && game ? afterUndo(game, this.shelf, ask) : {},
    );
  }

  toggleView(which: keyof View): void {
    this.#amendOpenMatch(({ view }) => ({ view: { ...view, [which]: !view[which] } }));
  }

  setRealDice(realDice: boolean): void {
    this.#amendOpenMatch(() => ({ realDice }));
  }

  #amendOpenMatch(settings: (saved: SavedMatch) => Partial<Pick<SavedMatch, "view" | "realDice">>): void {
    const saved = this.state.game && this.shelf.find(this.state.game.saved.id);
    if (saved) this.shelf.amend(saved.id, settings(saved));
  }

  // Its record.

  downloadRecord(): void {
    const record = this.state.game?.match.record;
    if (record)
      this.surroundings.outbox.download("toccategli-match.txt", new Blob([record], { type: "text/plain" }));
  }

  copyRecord(): void {
    const record = this.state.game?.match.record;
    if (!record) return;
    // At once, because Safari allows it only during the click.
    const copying = this.surroundings.outbox.copy(record);
    this.act(async () => ({ copied: { record, succeeded: await copying } }));
  }

  review(): void {
    this.act(async ({ game }, ask) =>
      game ? { screen: { kind: "review", review: await beginReview(game, ask) } } : {},
    );
  }

  readonly onPlayback = (event: PlaybackEvent): void =>
    this.act(async ({ screen }, ask) => {
      if (screen.kind !== "review") return {};
      const review = await reviewAfter(screen.review, event, ask, this.surroundings.chance);
      return { screen: { kind: "review", review } };
    });

  playOn(): void {
    this.act(({ game }) => (game ? { screen: { kind: "play" } } : {}));
  }
}
