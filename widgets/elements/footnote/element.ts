/** `<toccat-footnote>`, the basis of a rule. The script only sees that Back, from a source, finds it still open. */
import { leave, pickUp, placeOf } from "../../framework/back";

export class Footnote extends HTMLElement {
  connectedCallback(): void {
    const details = this.querySelector("details") as HTMLDetailsElement;
    const place = placeOf(this);
    const left = pickUp(place);
    if (left) details.open = left.state as boolean;
    details.ontoggle = () => leave(place, details.open);
  }
}
