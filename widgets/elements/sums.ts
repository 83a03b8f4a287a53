/** `<toccat-sums>`: the build's bar charts of sums, on which the reader selects sums and reads their chance. */
import { html, render } from "lit-html";
import { select, type View } from "../views";
import { Widget } from "../widget";

export class Sums extends Widget {
  #dice = 2;
  #chosen: number[] = [];
  #text = "Select sums to read their chance.";

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this;
    this.addEventListener(
      "click",
      (event) => {
        const bar = (event.target as Element).closest<HTMLButtonElement>(".tc-bars button");
        const sum = Number(bar?.value);
        const others = this.#chosen.filter((each) => each !== sum);
        if (bar) this.#choose(this.#dice, others.length < this.#chosen.length ? others : [...others, sum]);
      },
      { signal },
    );
    // Links in the text, like <a href="#sums-chart" data-sums="6 7 8">, show their sums here.
    document.addEventListener(
      "click",
      (event) => {
        const sums = (event.target as Element).closest<HTMLElement>("[data-sums]")?.dataset.sums;
        if (sums) this.#choose(2, sums.split(" ").map(Number));
      },
      { signal, capture: true },
    );
  }

  #choose(dice: number, sums: number[]): void {
    const chosen = sums.toSorted((a, b) => a - b);
    this.#dice = dice;
    this.#chosen = chosen;
    this.#text = "";
    this.update();
    this.interrupt(async () => {
      this.#text = chosen.length
        ? (await this.ask("tables.sums", { dice, chosen })).text
        : "Select sums to read their chance.";
    });
  }

  protected parts(): Record<string, View> {
    const counts = [...this.querySelectorAll<HTMLElement>("[data-dice]")].map(
      ({ dataset: { dice = "" } }): [string, string] => [dice, dice],
    );
    return {
      controls: select("Number of dice", counts, String(this.#dice), (dice) =>
        this.#choose(Number(dice), []),
      ),
    };
  }

  protected override updated(): void {
    for (const section of this.querySelectorAll<HTMLElement>("[data-dice]")) {
      if (!section.toggleAttribute("data-current", section.dataset.dice === String(this.#dice))) continue;
      for (const bar of section.querySelectorAll<HTMLButtonElement>(".tc-bars button"))
        bar.setAttribute("aria-pressed", String(this.#chosen.includes(Number(bar.value))));
      render(
        this.status(html`<p class="tc-summary">${this.#text}</p>`),
        section.querySelector(".tc-live") as HTMLElement,
      );
    }
  }
}
