/** One throw on a live board: the dice, the verdict, the play, and the detail that the reader asks for. */
import { html, nothing } from "lit-html";
import type { BoardWidget } from "../board/widget";
import { throwDice } from "../dice";
import type { Answers, Scene } from "../engine/answers";
import { readings } from "../readings";
import { FACES } from "../site";
import { button, entry, notesView, select, type View } from "../views";
import { Mover } from "./mover";
import { ThrowMap } from "./throw-map";

const TABS = { type: "Type a play", plays: "All plays", misses: "Near misses", map: "Throw map" };
export type Tab = keyof typeof TABS;

const facesOf = (dice: string) => (dice ? dice.split("-") : ["", ""]);

export class Turn {
  position = "";
  throw = "";
  view = "";
  /** Readings that came with a link or a record, and stand in for the reader's own. */
  ownReadings: string | undefined;
  /** Called when the reader has chosen other dice. */
  changed: () => unknown = () => {};
  /** The scene to show before any move, if not the engine's. */
  restScene: () => Scene | undefined = () => undefined;
  readonly mover: Mover;
  readonly shown = new Set<Tab>();
  #dice = ["", ""];
  /** Dice that the reader has set and the engine has yet to answer. An earlier answer must not undo them. */
  #awaited: string | undefined;
  #verdict: Answers["board.verdict"] | undefined;
  #details: Answers["board.details"] | undefined;
  readonly #map: ThrowMap;

  constructor(readonly host: BoardWidget) {
    this.mover = new Mover(host);
    this.#map = new ThrowMap(host, (position, dice) => this.#choose(dice, position));
  }

  get readings(): string {
    return this.ownReadings ?? readings.text;
  }

  /** Show these in the controls, before there is any answer. */
  expect(position: string, dice: string): void {
    this.position = position;
    this.throw = dice;
    this.#dice = facesOf(dice);
    this.#awaited = undefined;
  }

  async open(position = this.position, dice = this.throw): Promise<void> {
    const { host, view } = this;
    const verdict = dice
      ? await host.ask("board.verdict", { position, throw: dice, readings: this.readings, view })
      : undefined;
    const { scene } = verdict ?? (await host.ask("board.show", { position, view }));
    this.position = position;
    this.throw = verdict?.throw ?? "";
    if (this.#awaited === undefined) this.#dice = facesOf(this.throw);
    else if (this.#awaited === dice) this.#awaited = undefined;
    this.#verdict = verdict;
    this.#details = undefined;
    host.say("");
    host.board.show(this.restScene() ?? scene);
    host.update();
    await this.mover.open({ position, throw: this.throw, view }, host.board.scene);
    host.board.hand = this.mover;
    await this.#loadDetail();
  }

  async #loadDetail(): Promise<void> {
    const { position, readings: chosen, shown } = this;
    if (shown.has("map")) await this.#map.load(position, chosen);
    if ((shown.has("plays") || shown.has("misses")) && this.throw)
      this.#details ??= await this.host.ask("board.details", {
        position,
        throw: this.throw,
        readings: chosen,
      });
  }

  #choose(dice: string, position?: string): void {
    this.#dice = facesOf(dice);
    this.#awaited = dice;
    if (this.#dice.includes("")) return;
    this.host.act(async () => {
      await this.open(position, dice);
      await this.changed();
    });
  }

  diceView(): View {
    const faces = FACES.map((face): [string, string] => [String(face), String(face)]);
    const die = (label: string, index: number) => {
      const choose = (face: string) => this.#choose(this.#dice.with(index, face).join("-"));
      const chosen = this.#dice[index] ?? "";
      return select(label, chosen ? faces : [["", "–"], ...faces], chosen, choose, false);
    };
    const { host, mover } = this;
    return html`${die("First die", 0)}${die("Second die", 1)}${button("Throw", () => this.#choose(throwDice()))}
      ${button("Undo", () => host.act(() => mover.undo()), { off: !mover.hasMoved })}`;
  }

  verdictView(): View {
    const verdict = this.#verdict;
    return verdict ? html`<p class="tc-summary">${verdict.summary}</p>${notesView(verdict.awards)}` : nothing;
  }

  /** What the opponent marks, once the play is whole. */
  costView(): View {
    const note = this.#verdict?.unplayed[(this.mover.step?.unplayed ?? 0) - 1];
    return notesView(note ? [note] : []);
  }

  /** A row of quiet buttons, and the one section that they have opened. */
  tabsView(): View {
    const toggle = (tab: Tab) => () => {
      const wasOpen = this.shown.has(tab);
      this.shown.clear();
      if (!wasOpen) this.shown.add(tab);
      this.host.update();
      if (tab === "type" && !wasOpen) this.host.querySelector<HTMLElement>(".tc-detail input")?.focus();
      this.host.act(() => this.#loadDetail());
    };
    const tabs = Object.entries(TABS) as [Tab, string][];
    return html`<div class="tc-tabs">${tabs.map(
      ([tab, title]) =>
        html`<button type="button" aria-expanded=${this.shown.has(tab)} @click=${toggle(tab)}>${title}</button>`,
    )}</div>${[...this.shown].map((tab) => html`<div class="tc-detail">${this.section(tab)}</div>`)}`;
  }

  section(tab: Tab): View {
    const { host, mover } = this;
    const play = (text: string) => host.act(() => mover.type(text));
    if (tab === "map") return this.#map.view(this.position, this.throw);
    if (tab === "type") return entry("Your play", "Play", play, { placeholder: "like 1/7 1/6" });
    if (!this.throw) return html`<p class="tc-aside">Throw the dice first.</p>`;
    if (!this.#details) return nothing;
    const { heading, plays, misses } = this.#details;
    if (tab === "misses")
      return misses.length ? notesView(misses) : html`<p class="tc-aside">Nothing comes close.</p>`;
    return html`<p class="tc-aside">${heading}</p><div class="tc-row tc-plays">${plays.map((each) =>
      button(`${each.play}${each.cost && ` (${each.cost})`}`, () => play(each.play), {
        pressed: each.play === mover.step?.play,
      }),
    )}</div>`;
  }
}
