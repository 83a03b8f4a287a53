/** Setting up a position: by tapping, dragging or typing. An impossible one is kept, with its fault. */
import { html } from "lit-html";
import type { BoardWidget } from "../board/widget";
import type { Draft } from "../engine/answers";
import { SIDES } from "../site";
import { Picker } from "../turn/picker";
import { button, select, type View, valueIn } from "../views";

const TOOLS = { move: "Move", white: "Add White", black: "Add Black", remove: "Remove" };
type Tool = keyof typeof TOOLS;

export class Editor extends Picker {
  draft: Draft | undefined;
  #tool: Tool = "move";

  constructor(
    host: BoardWidget,
    readonly view: () => string,
    readonly edited: () => unknown,
  ) {
    super(host);
  }

  async read(text: string, changes: object = {}): Promise<void> {
    this.#use(await this.host.ask("referee.read", { text, view: this.view(), ...changes }));
  }

  /** Take up a position without showing it. */
  async keep(text: string): Promise<void> {
    this.draft = await this.host.ask("referee.read", { text, view: this.view() });
  }

  #use(draft: Draft): void {
    this.draft = draft;
    this.selected = undefined;
    this.host.board.hand = this;
    this.host.board.show(draft.scene);
    this.host.message = draft.fault ? { ...draft.fault, refused: true } : undefined;
  }

  async #edit(side: number | null, start: number | null, end: number | null): Promise<void> {
    this.#use(
      await this.host.ask("referee.edit", {
        text: this.draft?.position,
        view: this.view(),
        side,
        start,
        end,
      }),
    );
    if (!this.draft?.fault) this.host.say(`The position is ${this.draft?.position}`);
    await this.edited();
  }

  protected override canPick(point: number): boolean {
    return this.host.board.contents(point).count > 0;
  }

  protected override make(start: number, end: number): Promise<void> {
    return this.#edit(null, start, end);
  }

  override tap(point: number): void {
    const tool = this.#tool;
    if (tool === "move") super.tap(point);
    else if (tool === "remove") this.host.act(() => this.#edit(null, point, null));
    else this.host.act(() => this.#edit(Number(tool === "black"), null, point));
  }

  toolsView(): View {
    const { host, draft } = this;
    const change = (changes: () => object) =>
      host.act(async () => {
        await this.read(this.draft?.position ?? "", changes());
        await this.edited();
      });
    const marker = (name: string, side: number) => {
      const set = (event: Event) => {
        const value = Math.trunc(Number(valueIn(event)));
        change(() => ({ points: this.draft?.points.with(side, Math.max(-99, Math.min(value, 99))) }));
      };
      return html`<label class="tc-field"><span>${name}'s points</span>
        <input type="number" min="0" .value=${String(draft?.points[side] ?? 0)} @change=${set}></label>`;
    };
    const tools = (Object.entries(TOOLS) as [Tool, string][]).map(([tool, title]) =>
      button(title, () => host.act(() => (this.#tool = tool)), { pressed: tool === this.#tool }),
    );
    const sides = SIDES.map((name, side): [string, string] => [String(side), name]);
    return html`<div class="tc-row" role="group" aria-label="What a tap does">${tools}</div>
      <p class="tc-aside">An added stone comes from its pile, and a removed one goes back there.</p>
      <div class="tc-row">
        ${select("To throw", sides, String(draft?.scene.turn ?? 0), (side) => change(() => ({ turn: Number(side) })))}
        ${SIDES.map(marker)}
      </div>`;
  }
}
