/** `<toccat-footnote>`, the basis of a rule. The build writes all of it, and it works without this script. */

import { type Drawing, Widget } from "../../framework/widget";
import type { Surroundings } from "../../platform/surroundings";
import { FootnoteController } from "./controller";

export class Footnote extends Widget<FootnoteController> {
  protected override readonly needsEngine = false;

  get #details(): HTMLDetailsElement {
    return this.querySelector("details") as HTMLDetailsElement;
  }

  protected createController(surroundings: Surroundings): FootnoteController {
    return new FootnoteController(surroundings, this.#details.open);
  }

  protected override listen(signal: AbortSignal): void {
    this.#details.addEventListener("toggle", () => this.controller.toggled(this.#details.open), { signal });
  }

  protected view(): Drawing {
    return { areas: {} };
  }

  /** Only a state that came back with the page is ahead of the element. Later ones follow it. */
  protected override decorate(): void {
    if (!this.hasUpdated) this.#details.open = this.controller.state.isOpen;
  }
}
