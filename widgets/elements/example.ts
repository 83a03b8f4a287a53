/** `<toccat-example>`: the build's list of steps, driving a board. It needs no Pyodide until a move is tried. */
import { BoardWidget } from "../board/widget";
import { type Frame, Refusal } from "../engine/answers";
import { fetchShipped } from "../engine/shipped";
import { numberOf, readings } from "../readings";
import { highlight, Stepper } from "../turn/stepper";
import type { View } from "../views";

export class Example extends BoardWidget {
  readonly #stepper = new Stepper(this);
  #ready = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this;
    const stepper = this.#stepper;
    stepper.stepped = () => history.replaceState(history.state, "", `#${this.id}-${stepper.index}`);
    this.board.hand = {
      tap: (point) => this.act(() => this.#ready && this.board.hand?.tap(point)),
      marks: () => ({}),
    };
    this.addEventListener("keydown", stepper.keys, { signal });
    this.addEventListener("click", (event) => this.#clicked(event), { signal });
    // Without its file of steps, the example still reads. Any button asks for the file again.
    this.area("controls")?.addEventListener("click", () => this.#ready || this.act(() => this.prepare()), {
      capture: true,
      signal,
    });
    addEventListener("hashchange", () => this.#followLink(), { signal });
    this.#followLink();
  }

  /** The list of steps that holds under the reader's readings. */
  get #script(): HTMLElement {
    const number = String(numberOf(readings.text));
    const scripts = [...this.querySelectorAll<HTMLElement>("[data-frames]")];
    return scripts.find((each) => each.dataset.when?.split(" ").includes(number) ?? true) as HTMLElement;
  }

  #clicked(event: MouseEvent): void {
    const target = event.target as Element;
    const item = target.closest(".tc-steps > li");
    if (!item || target.closest("a:not(.tc-step)") || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#stepper.go(() => [...(item.parentElement?.children ?? [])].indexOf(item));
  }

  #followLink(): void {
    const [, id, step] = location.hash.match(/^#(.*)-(\d+)$/) ?? [];
    if (id !== this.id) return;
    this.#stepper.go(() => Number(step));
    this.act(() => requestAnimationFrame(() => this.scrollIntoView()));
  }

  protected override async prepare(): Promise<void> {
    if (this.#ready) return;
    const stepper = this.#stepper;
    const script = this.#script;
    const file = await fetchShipped<{ frames: Frame[] }>(script.dataset.frames ?? "").catch(() => {
      throw new Refusal("The pictures for these steps did not load. Press Next to try again.");
    });
    this.#ready = true;
    stepper.frames = file.frames;
    stepper.turn.ownReadings = script.dataset.keeps;
    stepper.show(stepper.index);
  }

  protected override readingsChanged(): Promise<void> {
    this.#ready = false;
    return this.prepare();
  }

  protected parts(): Record<string, View> {
    const stepper = this.#stepper;
    const list = this.#script.querySelector("ol") as HTMLElement;
    this.toggleAttribute("changed", stepper.trying);
    if (this.#ready) highlight(list, stepper.index);
    const words = [...(list.children[stepper.index]?.children ?? [])]
      .map((each) => each.textContent)
      .join(" ");
    return { controls: stepper.controls(), live: stepper.live(words) };
  }
}
