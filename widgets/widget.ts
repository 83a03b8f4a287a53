/** What every widget shares: its life on the page, its questions to the engine, and its messages. */
import { html, nothing, render } from "lit-html";
import { type Answers, type Note, type Op, Refusal } from "./engine/answers";
import { engine, savesData, whenIdle } from "./engine/client";
import { loadShipped, type Shipped } from "./engine/shipped";
import { readings } from "./readings";
import { button, noteView, type View } from "./views";

const never = new Promise<never>(() => {});

export abstract class Widget extends HTMLElement {
  /** The latest thing to tell the reader. */
  message: (Note & { refused?: boolean }) | undefined;
  #life = new AbortController();
  #nearby: IntersectionObserver | undefined;
  #shipped: Promise<Shipped> | undefined;
  #queue: Promise<void> = Promise.resolve();
  #era = 0;
  #waiting = 0;
  #prepared = false;

  /** Ends when the element leaves the page. Listeners outside the element must use it. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** The markup of each part, by the class of the element that the build left for it. */
  protected abstract parts(): Record<string, View>;
  /** Once, when the widget comes near the screen or is first touched. */
  protected async prepare(): Promise<void> {}
  protected async readingsChanged(): Promise<void> {}

  connectedCallback(): void {
    this.#life = new AbortController();
    const { signal } = this;
    // Material's one-letter shortcuts listen on the window.
    this.addEventListener("keydown", (event) => event.stopPropagation(), { signal });
    for (const touch of ["pointerdown", "focusin"])
      this.addEventListener(touch, () => engine.warm(), { signal });
    engine.addEventListener("change", () => this.#waiting && this.update(), { signal });
    readings.addEventListener("change", () => this.#prepared && this.act(() => this.readingsChanged()), {
      signal,
    });
    this.#nearby = new IntersectionObserver(
      (seen) => seen.some((each) => each.isIntersecting) && this.#prepare(),
      {
        rootMargin: "600px",
      },
    );
    this.#nearby.observe(this);
    if (!savesData()) whenIdle(() => engine.warm());
    this.update();
  }

  disconnectedCallback(): void {
    this.#life.abort();
    this.#nearby?.disconnect();
    this.#era++;
  }

  #prepare(): void {
    if (this.#prepared) return;
    this.#prepared = true;
    this.#nearby?.disconnect();
    void this.#loadShipped();
    this.act(() => this.prepare());
  }

  #loadShipped(): Promise<Shipped> | undefined {
    // A running engine is as quick, and saves fetching and keeping a file for each board.
    if (engine.state === "ready") return undefined;
    this.#shipped ??= loadShipped(this.getAttribute("answers"));
    return this.#shipped;
  }

  /** Run a task after those before it, so that a move made early is kept until it can be answered. */
  act(task: () => unknown): void {
    this.#prepare();
    const era = this.#era;
    this.#queue = this.#queue.then(() => (era === this.#era ? this.aside(task) : undefined));
  }

  /** Run a task now, without holding up those that follow. */
  async aside(task: () => unknown): Promise<void> {
    try {
      await task();
    } catch (error) {
      this.#explain(error);
    }
    this.update();
  }

  /** Drop every task that is waiting, and run this one. */
  interrupt(task: () => unknown): void {
    this.#prepare();
    this.#era++;
    this.#queue = Promise.resolve();
    this.act(task);
  }

  /** The answer, whether the build shipped it or the worker gives it. Throws a Refusal. */
  async ask<K extends Op>(op: K, parameters: Record<string, unknown>): Promise<Answers[K]> {
    const era = this.#era;
    const request = { op, ...parameters };
    let answer = (await this.#loadShipped())?.(request);
    if (!answer) {
      this.#waiting++;
      if (engine.state !== "ready") queueMicrotask(() => this.update());
      answer = await engine.ask(request).finally(() => this.#waiting--);
    }
    if (era !== this.#era) {
      this.update();
      return never;
    }
    const { error, rule } = answer as { error?: string; rule?: string };
    if (error) throw new Refusal(error, rule);
    return answer as Answers[K];
  }

  /** Wait inside a task. An interruption ends the task here. */
  async pause(milliseconds: number): Promise<void> {
    const era = this.#era;
    this.update();
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    if (era !== this.#era) await never;
  }

  say(text: string, refused = false): void {
    this.message = text ? { rule: "", text, refused } : undefined;
  }

  #explain(error: unknown): void {
    if (error instanceof Refusal) this.message = { rule: error.rule, text: error.message, refused: true };
    else {
      console.error(error);
      this.say(`That failed through a fault of ours: ${String(error).trim().split("\n").at(-1)}`, true);
    }
  }

  update(): void {
    const hadFocus = this.contains(document.activeElement);
    for (const [name, view] of Object.entries(this.parts())) {
      const part = this.area(name);
      if (part) render(view, part);
    }
    this.updated();
    // The focused control may be gone. Hand the keyboard on, rather than drop it at the top of the page.
    if (hadFocus && !this.contains(document.activeElement))
      for (const next of [".tc-panel .tc-primary", ".tc-panel input", '.tc-point[tabindex="0"]', "button"]) {
        this.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
        if (this.contains(document.activeElement)) break;
      }
  }

  protected updated(): void {}

  protected area(name: string): HTMLElement | null {
    return this.querySelector(`.tc-${name}`);
  }

  /** The region that screen readers announce: `content`, the message, and any wait for the engine. */
  status(content: View = nothing): View {
    const { message } = this;
    const waits = this.#waiting > 0 && engine.state !== "ready";
    return html`<div class="tc-status" role="status" aria-atomic="false">${content}${
      message
        ? html`<p class="tc-message ${message.refused ? "tc-refused" : ""}">${noteView(message)}</p>`
        : nothing
    }${waits ? waitView() : nothing}</div>`;
  }
}

function waitView(): View {
  if (engine.state === "failed")
    return html`<p class="tc-message tc-refused">${engine.fault} Nothing you did is lost.
      ${button("Try again", () => engine.retry())}</p>`;
  return html`<p class="tc-wait">Loading the rules engine. Your answer will follow.
    <progress aria-label="Rules engine loaded" aria-live="off" value=${engine.progress}></progress></p>`;
}
