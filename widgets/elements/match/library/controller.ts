/** My matches: the list, which match goes on the board, and records and links coming in and going out. */
import * as v from "valibot";
import { Controller, refused, type State, said } from "../../../framework/controller";
import type { Note, Received, Summary } from "../../../generated/types";
import { isLink } from "../../../parts/turn/link";
import { type Ask, orRefusal, Refusal } from "../../../platform/engine/ask";
import type { Surroundings } from "../../../platform/surroundings";
import { viewFrom } from "../../../values";
import type { SavedMatch, Shelf } from "../shelf";
import { hasLaterSingleMatch, migrate } from "./migration";
import { inHexadecimal, linkTo, type Shareable, shelveLinked } from "./sharing";

export interface LibraryState extends State {
  /** True until the engine has read the link in the address, or the reader's last match. */
  isOpening: boolean;
  matches: SavedMatch[];
  hasLaterMatches: boolean;
  /** The ids of those deleted on this visit to the page. They keep their place in the list. */
  justDeleted: string[];
  /** By each match's id, with the record that it was made from. */
  summaries: Record<string, Summary & { record: string }>;
  /** The text of a stored match that does not load, for the reader to mend. */
  unreadable: string;
  /** The text that was last copied, and the record that the match then had. */
  copied: { what: "record" | "link"; text: string; record: string; succeeded: boolean } | null;
}

type Changes = Partial<LibraryState>;

/** It throws a Refusal if the match does not load. */
type PutOnBoard = (saved: SavedMatch, screen: "play" | "review", ask: Ask) => Promise<void>;

const OPEN_ID_FORMAT = { version: 1, schema: v.string() };

export class LibraryController extends Controller<LibraryState> {
  constructor(
    surroundings: Surroundings,
    private readonly shelf: Shelf,
    private readonly putOnBoard: PutOnBoard,
    private readonly isCoachsPage = false,
  ) {
    super(surroundings, {
      isOpening: true,
      matches: [],
      hasLaterMatches: false,
      justDeleted: [],
      summaries: {},
      unreadable: "",
      copied: null,
    });
  }

  protected override async catchUp({ isOpening }: LibraryState, ask: Ask): Promise<Changes> {
    if (isLink(this.surroundings.address.read()))
      return { ...(await this.#followLink(ask)), isOpening: false };
    return isOpening ? { ...(await this.#open(this.#lastOpen(), ask)), isOpening: false } : {};
  }

  /** It puts one more match of the list into words. */
  protected override async followUp({ matches, summaries }: LibraryState, ask: Ask): Promise<Changes | null> {
    const match = matches.find(({ id, record }) => summaries[id]?.record !== record);
    if (!match) return null;
    const { id, record } = match;
    const answer = await orRefusal(ask("match.summary", { record }));
    const summary =
      answer instanceof Refusal
        ? { players: "A match that does not load", standing: answer.message }
        : answer;
    return { summaries: { ...summaries, [id]: { ...summary, record } } };
  }

  // The list.

  refreshList(): void {
    const { store, clock } = this.surroundings;
    migrate(store, this.shelf, clock);
    const hasLaterMatches = this.shelf.hasLaterMatches() || hasLaterSingleMatch(store);
    this.replace({ matches: this.shelf.list(), hasLaterMatches });
  }

  /** Where the tab keeps the id of the match that this page has open, for a reload. */
  get #openIdName(): string {
    return this.isCoachsPage ? "open-coached-match" : "open-match";
  }

  rememberOpen(id: string): void {
    this.surroundings.tabStore.write(this.#openIdName, OPEN_ID_FORMAT, id);
    this.replace({ isOpening: false });
  }

  /** The one that this tab had open, or else the last played of those that belong on the page. */
  #lastOpen(): SavedMatch | undefined {
    const kept = this.shelf.list().filter(({ deleted }) => !deleted);
    const openId = this.surroundings.tabStore.get(this.#openIdName, OPEN_ID_FORMAT);
    return kept.find(({ id }) => id === openId) ?? kept.find(({ coached }) => coached || !this.isCoachsPage);
  }

  open(id: string): void {
    this.act((_, ask) => this.#open(this.shelf.find(id), ask));
  }

  async #open(saved: SavedMatch | undefined, ask: Ask): Promise<Changes> {
    if (!saved) return {};
    const result = await orRefusal(this.putOnBoard(saved, "play", ask));
    return result instanceof Refusal ? offeredForMending(saved, result.note) : {};
  }

  showUnreadable(saved: SavedMatch, reason: Note): void {
    this.replace(offeredForMending(saved, reason));
  }

  /** A deleted match stays in storage until it is erased, so that it can be brought back. */
  setDeleted(id: string, deleted: boolean): void {
    if (deleted) this.actNow({ justDeleted: [...this.state.justDeleted, id] });
    this.shelf.amend(id, { deleted });
  }

  erase(id: string): void {
    if (this.shelf.find(id)?.deleted) this.shelf.erase(id);
  }

  // Coming in.

  /** The link leaves the address, since the match will go on past it. */
  async #followLink(ask: Ask): Promise<Changes> {
    const { address } = this.surroundings;
    const link = address.read();
    const news = await orRefusal(this.#openLink(link, ask));
    if (address.read() === link) address.replace("");
    return { message: news instanceof Refusal ? refused(news.note) : said(news) };
  }

  async #openLink(text: string, ask: Ask): Promise<string> {
    const linked = await ask("match.read_link", { text });
    const [saved, news] = shelveLinked(linked, this.shelf);
    await this.putOnBoard(saved, linked.match.is_over ? "review" : "play", ask);
    return news;
  }

  loadText(text: string): void {
    this.act(async (_, ask) => this.#load(await ask("match.read_text", { text }), ask));
  }

  loadFile(file: Blob): void {
    this.act(async (_, ask) =>
      this.#load(await ask("match.read_file", { hexadecimal: await inHexadecimal(file) }), ask),
    );
  }

  async #load({ record, near }: Received, ask: Ask): Promise<Changes> {
    await this.putOnBoard(this.shelf.add({ record, view: viewFrom(near) }), "review", ask);
    return { unreadable: "", message: said("The record is loaded. Step through it, or play on.") };
  }

  // Going out.

  downloadRecord({ match }: Shareable): void {
    const file = new Blob([match.record], { type: "text/plain" });
    this.surroundings.outbox.download("toccategli-match.txt", file);
  }

  copyRecord({ match }: Shareable): void {
    this.#copy("record", match.record, match.record);
  }

  copyLink(shared: Shareable, addressOf: (link: string) => string): void {
    const link = linkTo(shared);
    const text = "This match is too long for a link. Download its record, and send that instead.";
    if (link) this.#copy("link", addressOf(link), shared.match.record);
    else this.act(() => ({ message: refused(text) }));
  }

  #copy(what: "record" | "link", text: string, record: string): void {
    // At once, because Safari allows it only during the click.
    const copying = this.surroundings.outbox.copy(text);
    this.act(async () => ({ copied: { what, text, record, succeeded: await copying } }));
  }
}

function offeredForMending({ record }: SavedMatch, reason: Note): Changes {
  const text = `The saved match does not load. Its text is under “Save or load a record”. ${reason.text}`;
  return { unreadable: record, message: refused({ ...reason, text }) };
}
