/** One exercise. The board gives no help: the reader claims points or moves stones freely, then asks. */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Hand } from "../board/board";
import type { Answers, Exercise, Scene } from "../engine/answers";
import { readings } from "../readings";
import { button, entry, notesView, submitted, type View } from "../views";
import { Picker } from "./picker";

const CLAIMS = { "corner-hit": "Corner", jan: "Jan", march: "March" };
const MOST_TAPS = 3;

export class Quiz extends Picker {
  /** Called with the result of the first answer to each exercise. */
  answered: (right: boolean) => unknown = () => {};
  result: Answers["school.claim"] | undefined;
  #exercise: Exercise | undefined;
  #stages: Answers["board.free"][] = [];
  #ways: number[] = [];
  #attempt = 0;
  #isFirstTry = true;

  open(exercise: Exercise, scene: Scene): void {
    this.#exercise = exercise;
    this.#stages = [{ made: "", scene }];
    this.#isFirstTry = true;
    this.host.board.hand = this;
    this.restart();
  }

  restart(): void {
    this.#ways = [];
    this.#attempt++;
    this.#back(1);
  }

  #back(length: number): void {
    this.#stages.length = Math.max(length, 1);
    this.result = this.selected = undefined;
    this.host.say("");
    const stage = this.#stages.at(-1);
    if (stage) this.host.board.show(stage.scene);
  }

  get #setting(): { position?: string; throw?: string } {
    return { position: this.#exercise?.position, throw: this.#exercise?.throw };
  }

  get #counts(): boolean {
    return this.#exercise?.task === "points";
  }

  get #made(): string {
    return this.#stages.at(-1)?.made ?? "";
  }

  override marks(): ReturnType<Hand["marks"]> {
    return this.result ? {} : { selected: this.selected, tally: this.#ways };
  }

  protected override canPick(point: number): boolean {
    return !this.result && !this.#counts && super.canPick(point);
  }

  override tap(point: number): void {
    if (this.result) return;
    if (!this.#counts) super.tap(point);
    else this.host.act(() => this.#claimWay(point));
  }

  #claimWay(point: number): void {
    const others = this.#ways.filter((each) => each !== point);
    const count = (this.#ways.length - others.length + 1) % (MOST_TAPS + 1);
    this.#ways = [...others, ...Array<number>(count).fill(point)];
    this.host.say(`Ways claimed to ${point}: ${count}.`);
  }

  protected override async make(start: number, end: number): Promise<void> {
    const stage = await this.host.ask("board.free", {
      ...this.#setting,
      made: this.#made,
      move: [start, end],
      view: "",
    });
    this.#stages.push(stage);
    this.host.board.show(stage.scene);
    this.host.say(`${stage.made} so far.`);
  }

  #mark(op: "school.claim" | "school.play", answer: () => object): void {
    this.host.act(async () => {
      this.result = await this.host.ask(op, { ...this.#setting, readings: readings.text, ...answer() });
      this.host.say("");
      this.host.board.show(this.result.scene);
      if (this.#isFirstTry) this.answered(this.result.right);
      this.#isFirstTry = false;
    });
  }

  #claimForm(): View {
    const claim = ({ points, ...rules }: Record<string, string>) =>
      this.#mark("school.claim", () => ({
        points: Number(points),
        ways: this.#ways,
        rules: Object.keys(rules),
      }));
    return html`<form @submit=${submitted(claim)}>
      <p class="tc-aside">Tap a blot once for each way you see, and tick the rest. Or just give the total.</p>
      <div class="tc-row">${Object.entries(CLAIMS).map(
        ([rule, title]) => html`<label class="tc-check"><input type="checkbox" name=${rule}>${title}</label>`,
      )}</div>
      <div class="tc-entry-line"><label class="tc-field"><span>Points in all</span>
        <input name="points" type="number" min="0" max="99" required></label>
        <button class="tc-button tc-primary">Check</button></div></form>`;
  }

  #playForm(): View {
    const check = (text: () => string) => this.#mark("school.play", () => ({ text: text() }));
    return html`<p class="tc-aside">Move the stones and press Check, or type your play.</p><div class="tc-row">
        ${button("Check", () => check(() => this.#made), { primary: true, off: !this.#made })}
        ${button("Undo", () => this.host.act(() => this.#back(this.#stages.length - 1)), { off: !this.#made })}
        ${button("Pass", () => check(() => "pass"))}
      </div>${entry("Your play", "Answer", (text) => check(() => text), { placeholder: "like 1/7 1/6" })}`;
  }

  /** `next` is what else the reader may do once there is a result. */
  view(next: View = nothing): View {
    const { host, result } = this;
    const form = this.#exercise && !result ? (this.#counts ? this.#claimForm() : this.#playForm()) : nothing;
    const outcome = result
      ? html`<p class="tc-summary tc-${result.right ? "found" : "missed"}">${result.right ? "" : "Not quite. "}${result.text}</p>
          ${notesView(result.remarks)}`
      : nothing;
    const again = button("Try it again", () => host.act(() => this.restart()));
    return html`${keyed(this.#attempt, form)}${host.status(outcome)}${result ? html`<div class="tc-row">${next}${again}</div>` : nothing}`;
  }
}
