/** The switch for one reading, and the bar that shows the reader's choices. */
import { readings } from "../readings";

export class ReadingSwitch extends HTMLElement {
  readonly #show = () => {
    for (const input of this.querySelectorAll("input"))
      input.checked = input.value === readings.get(input.name);
  };

  connectedCallback(): void {
    this.querySelector("fieldset")?.removeAttribute("disabled");
    this.onchange = (event) => {
      const { name, value } = event.target as HTMLInputElement;
      readings.set(name, value);
    };
    readings.addEventListener("change", this.#show);
    this.#show();
  }

  disconnectedCallback(): void {
    readings.removeEventListener("change", this.#show);
  }
}

export class ReadingsBar extends HTMLElement {
  connectedCallback(): void {
    this.onclick = (event) => (event.target as Element).closest("button") && readings.reset();
  }
}
