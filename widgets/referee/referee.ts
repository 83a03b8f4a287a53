/** `<toccat-referee>`: any position and throw, judged. The address always holds what is shown. */
import { html, nothing } from "lit-html";
import { BoardWidget } from "../board/widget";
import { readings } from "../readings";
import { Turn } from "../turn/turn";
import { button, entry, type View, viewButtons } from "../views";
import { Editor } from "./editor";
import { Share } from "./share";

export class Referee extends BoardWidget {
  readonly #turn = new Turn(this);
  readonly #editor = new Editor(
    this,
    () => this.#turn.view,
    () => this.#remember(),
  );
  readonly #share = new Share(
    this,
    () => this.#shown,
    () => this.#link(),
  );
  #editing = true;
  #play = "";

  override connectedCallback(): void {
    for (const tab of ["plays", "misses", "map"] as const) this.#turn.shown.add(tab);
    this.#turn.changed = () => {
      this.#play = "";
      return this.#editor.keep(this.#turn.position).then(() => this.#remember());
    };
    super.connectedCallback();
    addEventListener("hashchange", () => this.act(() => this.#followLink()), { signal: this.signal });
  }

  protected override async prepare(): Promise<void> {
    await this.#editor.read(this.getAttribute("position") ?? "");
    await this.#followLink();
  }

  protected override readingsChanged(): Promise<void> {
    return this.#show(this.#editing);
  }

  async #followLink(): Promise<void> {
    if (!location.hash.includes("=")) return;
    const link = await this.ask("referee.read_link", { text: location.hash });
    const turn = this.#turn;
    turn.view = link.view;
    turn.ownReadings = link.readings === readings.text ? undefined : link.readings;
    turn.expect(link.position, link.throw);
    this.#play = link.play;
    await this.#editor.read(link.position);
    await this.#show(false);
  }

  get #shown() {
    const { throw: dice, readings: chosen, view } = this.#turn;
    return { position: this.#editor.draft?.position ?? "", throw: dice, readings: chosen, view };
  }

  async #link(): Promise<string> {
    return (await this.ask("referee.write_link", { ...this.#shown, play: this.#play })).link;
  }

  async #remember(): Promise<void> {
    this.#share.forget();
    if (!this.#editor.draft?.fault) history.replaceState(history.state, "", `#${await this.#link()}`);
  }

  /** Draw the board again, for setting up or for judging. An impossible position can only be set up. */
  async #show(editing: boolean): Promise<void> {
    const { position } = this.#shown;
    await this.#editor.read(position);
    this.#editing = editing || Boolean(this.#editor.draft?.fault);
    if (this.#editing) this.#play = "";
    else await this.#turn.open(position);
    await this.#remember();
    if (this.#play) await this.#judge(this.#play);
  }

  async #judge(text: string): Promise<void> {
    const turn = this.#turn;
    if (!turn.throw) return this.say("Choose the dice first.");
    while (turn.mover.hasMoved) turn.mover.undo();
    this.#play = text;
    await this.#remember().catch((error: unknown) => {
      this.#play = "";
      throw error;
    });
    const { position, throw: dice, readings: chosen } = this.#shown;
    const verdict = await this.ask("referee.check", { position, throw: dice, readings: chosen, text });
    await turn.mover.type(verdict.play);
    this.say(verdict.text);
  }

  #readingsView(): View {
    const turn = this.#turn;
    if (turn.ownReadings === undefined) return nothing;
    const useMine = () => {
      turn.ownReadings = undefined;
      return this.#show(this.#editing);
    };
    return html`<p class="tc-aside">This link is judged by ${turn.ownReadings || "the default readings"}.
      ${button("Use my readings", () => this.act(useMine))}</p>`;
  }

  protected parts(): Record<string, View> {
    const turn = this.#turn;
    const editing = this.#editing;
    const mode = (title: string, edits: boolean) =>
      button(title, () => this.act(() => this.#show(edits)), { pressed: edits === editing });
    const turnBoard = (view: string) =>
      this.act(() => {
        turn.view = view;
        return this.#show(this.#editing);
      });
    const setUp = (text: string) =>
      this.act(async () => {
        await this.#editor.read(text);
        this.#play = "";
        await this.#show(false);
      });
    const judging = html`<div class="tc-row">${turn.diceView()}</div>
      ${entry("A play to judge", "Judge it", (text) => this.act(() => this.#judge(text)), { value: this.#play, placeholder: "like 1/7 1/6" })}`;
    const verdict = editing ? nothing : html`${turn.verdictView()}${turn.costView()}`;
    const section = (title: string, content: View) => html`<section><h2>${title}</h2>${content}</section>`;
    const details = html`${section("Legal plays", turn.section("plays"))}${section("Throw map", turn.section("map"))}
      ${section("Near misses", turn.section("misses"))}`;
    return {
      controls: html`${mode("Set up", true)}${mode("Judge", false)}<span class="tc-gap"></span>${viewButtons(turn.view, turnBoard)}`,
      live: html`${entry("Position", "Use", setUp, { value: this.#editor.draft?.position })}
        ${editing ? this.#editor.toolsView() : judging}${this.status(verdict)}${this.#readingsView()}`,
      wide: html`${editing ? nothing : details}${section("Share this board", this.#share.view())}`,
    };
  }
}
