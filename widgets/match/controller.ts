/** The match page: My matches, and the one that is on the board. */
import * as v from "valibot";
import type { BoardEvent } from "../board/input";
import { Controller, refused, said } from "../core/controller";
import type { Surroundings } from "../core/surroundings";
import { type Arguments, type Ask, orRefusal, Refusal } from "../engine/ask";
import { eventsForBoard, type PlaybackEvent } from "../frames/playback";
import type { Action, Update, View } from "../generated/types";
import { readersReadings } from "../storage/readings";
import {
  afterBoardEvent,
  hasMoved,
  here,
  type Mover,
  undone,
  withPlayTyped,
  withRefusalExplained,
} from "../turn/mover";
import { USUAL_VIEW } from "../values";
import { type Game, gameAfter, gameAsStored, isComputersTurn, nextThrow, openGame } from "./game";
import { hasLaterSingleMatch, migrate } from "./migration";
import { type RecordFile, readRecordFile } from "./record-file";
import { beginReview, reviewAfter, reviewFollowedUp } from "./review";
import type { SavedMatch, Shelf } from "./shelf";
import type { MatchState } from "./state";

/** Milliseconds in which to see each of the computer's actions. */
const PACE = 450;
/** How long a tab that only follows leaves the computer's action to the other, which may have been closed. */
const PATIENCE = 2500;

/** The id of the match that this tab has open, for a reload. */
const OPEN_MATCH = { name: "open-match", format: { version: 1, schema: v.string() } };

const BECAME_TWO = said(
  "This match went another way in another tab, so it is now two matches. Both are under My matches.",
);

export type Terms = Omit<Arguments<"match.start">, "readings"> & { realDice: boolean };
type Changes = Partial<MatchState>;

export class MatchController extends Controller<MatchState> {
  /** The shelf is the tab's, and outlasts a visit to this page. */
  constructor(
    outside: Surroundings,
    private readonly shelf: Shelf,
  ) {
    super(outside, {
      screen: { kind: "opening" },
      game: null,
      matches: [],
      hasLaterMatches: false,
      justDeleted: [],
      summaries: {},
      unread: "",
      readings: "",
      message: null,
    });
  }

  // What goes on without the reader.

  protected override async catchUp({ screen, game }: MatchState, ask: Ask): Promise<Changes> {
    const { store, clock } = this.outside;
    migrate(store, this.shelf, clock);
    const moved = this.shelf.rescue();
    // The list need not wait for the engine.
    this.replace({
      matches: this.shelf.list(),
      hasLaterMatches: this.shelf.hasLaterMatches() || hasLaterSingleMatch(store),
      readings: readersReadings(store),
    });
    if (screen.kind === "opening") {
      const last = this.#lastMatch();
      return last ? this.#opened(last, ask) : { screen: { kind: "setup" } };
    }
    if (!game) return {};
    const newId = moved.get(game.saved.id);
    const saved = this.shelf.find(newId ?? game.saved.id);
    if (!saved || saved.deleted) return { game: null, screen: { kind: "setup" } };
    const current = await orRefusal(gameAsStored(game, saved, ask));
    if (current instanceof Refusal)
      return { ...unreadable(saved, current), game: null, screen: { kind: "setup" } };
    return newId ? { game: current, message: BECAME_TWO } : { game: current };
  }

  #lastMatch(): SavedMatch | undefined {
    const kept = this.state.matches.filter(({ deleted }) => !deleted);
    const open = this.outside.tabStore.read(OPEN_MATCH.name, OPEN_MATCH.format);
    return kept.find(({ id }) => open.kind === "found" && id === open.value) ?? kept[0];
  }

  protected override changed(before: MatchState, { game }: MatchState): void {
    if (game && game.saved.id !== before.game?.saved.id)
      this.outside.tabStore.write(OPEN_MATCH.name, OPEN_MATCH.format, game.saved.id);
  }

  protected override async followUp(
    state: MatchState,
    ask: Ask,
    signal: AbortSignal,
  ): Promise<Changes | null> {
    const { screen, game, matches, summaries } = state;
    if (screen.kind === "review") {
      const review = await reviewFollowedUp(screen.review, ask);
      if (review) return { screen: { kind: "review", review } };
    }
    if (screen.kind === "play" && game) {
      if (isComputersTurn(game)) return this.#afterComputersAction(game, ask, signal);
      const mover = await withRefusalExplained(game.mover, ask);
      if (mover) return { game: { ...game, mover } };
    }
    const unsummarised = matches.find(({ id, record }) => summaries[id]?.record !== record);
    if (!unsummarised) return null;
    const { id, record } = unsummarised;
    const summary = await orRefusal(ask("match.summary", { record }));
    const words =
      summary instanceof Refusal
        ? { players: "A match that does not load", standing: summary.message }
        : summary;
    return { summaries: { ...summaries, [id]: { ...words, record } } };
  }

  /** It is worked out as a follow-up, so that Undo can cancel it, and stored as a task, which nothing cancels. */
  async #afterComputersAction(game: Game, ask: Ask, signal: AbortSignal): Promise<null> {
    const { clock } = this.outside;
    const pace = clock.wantsLessMotion() ? 0 : PACE;
    await clock.pause(game.isFollowing ? PATIENCE : pace, signal);
    const { match, saved } = game;
    const { record } = match;
    const update = match.computer_decides
      ? await ask("match.reply", { record, seed: saved.seed, view: saved.view })
      : await ask("match.act", { record, action: await nextThrow(game, ask), view: saved.view });
    this.enqueue((state, askAgain) => {
      // If another tab has done anything, this one follows it, and never writes over it.
      const stored = this.shelf.find(saved.id);
      if (stored?.record !== saved.record || stored.deleted) return this.catchUp(state, askAgain);
      return this.#stored(game, update, askAgain);
    });
    return null;
  }

  /** Store an update, and show it. */
  async #stored(
    before: Game,
    update: Update,
    ask: Ask,
    takenBack = before.saved.takenBack,
  ): Promise<Changes> {
    const saved = this.shelf.advance(before.saved, { record: update.match.record, takenBack });
    if (saved.record !== update.match.record) return { game: await gameAsStored(before, saved, ask) };
    // Its view may have changed in another tab, which `catchUp` then sees to.
    const game = gameAfter(update, { ...saved, view: before.mover.view }, update.known ? before : undefined);
    return saved.id === before.saved.id ? { game } : { game, message: BECAME_TWO };
  }

  // My matches.

  async #opened(saved: SavedMatch, ask: Ask): Promise<Changes> {
    const game = await orRefusal(openGame(saved, ask));
    if (!(game instanceof Refusal)) return { game, screen: { kind: "play" } };
    return { ...unreadable(saved, game), ...(this.state.game ? {} : { screen: { kind: "setup" } }) };
  }

  open(id: string): void {
    this.act((_, ask) => {
      const saved = this.shelf.find(id);
      return saved ? this.#opened(saved, ask) : {};
    });
  }

  showForm(): void {
    this.act(() => ({ screen: { kind: "setup" } }));
  }

  startMatch({ realDice, ...terms }: Terms): void {
    this.act(async ({ screen }, ask) => {
      if (screen.kind !== "setup") return {}; // A second press.
      const update = await ask("match.start", { ...terms, readings: readersReadings(this.outside.store) });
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
    this.#inGame(async (game, ask) => this.#carriedOut(game, await make(game, ask), ask));
  }

  async #carriedOut(game: Game, action: Action, ask: Ask): Promise<Changes> {
    const update = await ask("match.act", { record: game.match.record, action, view: game.mover.view });
    return this.#stored({ ...game, newsFrom: game.log.length }, update, ask);
  }

  /** A play that nothing can be added to is made at once. */
  #moved(game: Game, mover: Mover, ask: Ask): Changes | Promise<Changes> {
    const waypoint = here(mover);
    if (!hasMoved(mover) || !waypoint?.play || waypoint.onward.length) return { game: { ...game, mover } };
    return this.#carriedOut(game, { kind: "MakePlay", side: game.match.actor, moves: waypoint.made }, ask);
  }

  onBoard(event: BoardEvent): void {
    const { screen } = this.state;
    if (screen.kind === "review") eventsForBoard(event).forEach(this.onPlayback);
    else
      this.#inGame(async (game, ask) => {
        if (game.mover.dice) return this.#moved(game, await afterBoardEvent(game.mover, event, ask), ask);
        return { game: { ...game, mover: { ...game.mover, remark: said("No stone can move just now.") } } };
      });
  }

  typePlay(text: string): void {
    this.#inGame(async (game, ask) => this.#moved(game, await withPlayTyped(game.mover, text, ask), ask));
  }

  hint(): void {
    this.#inGame(async (game, ask) => ({
      game: { ...game, hints: await ask("match.hint", { record: game.match.record }) },
    }));
  }

  undo(): void {
    this.act(async ({ screen, game }, ask) => {
      if (screen.kind !== "play" || !game) return {};
      const { match, saved, mover } = game;
      if (hasMoved(mover)) return { game: { ...game, mover: undone(mover) } };
      const { update, taken_back } = await ask("match.undo", {
        record: match.record,
        real_dice: saved.realDice,
        view: mover.view,
      });
      const numbered = taken_back.map((dice, index) => [update.match.throws + index, dice]);
      const takenBack = { ...saved.takenBack, ...Object.fromEntries(numbered) };
      return { message: said("Undone."), ...(await this.#stored(game, update, ask, takenBack)) };
    });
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
      this.outside.outbox.download("toccategli-match.txt", new Blob([record], { type: "text/plain" }));
  }

  copyRecord(): void {
    const record = this.state.game?.match.record;
    if (!record) return;
    const copying = this.outside.outbox.copy(record); // At once, because Safari allows it only during the click.
    this.act(async () => ({
      message: said(
        (await copying)
          ? "The record is copied."
          : "The browser refused to copy. Download the record instead.",
      ),
    }));
  }

  review(): void {
    this.act(async ({ game }, ask) =>
      game ? { screen: { kind: "review", review: await beginReview(game, ask) } } : {},
    );
  }

  readonly onPlayback = (event: PlaybackEvent): void =>
    this.act(async ({ screen }, ask) => {
      if (screen.kind !== "review") return {};
      const review = await reviewAfter(screen.review, event, ask, this.outside.chance);
      return { screen: { kind: "review", review } };
    });

  playOn(): void {
    this.act(({ game }) => (game ? { screen: { kind: "play" } } : {}));
  }
}

const unreadable = (saved: SavedMatch, { note }: Refusal): Changes => ({
  unread: saved.record,
  message: refused({
    ...note,
    text: `The saved match does not load. Its text is under Record. ${note.text}`,
  }),
});
