/** `<toccat-footnote>`, the basis of a rule. It is still open when the reader comes Back from a source. */
import { leave, pickUp, placeOf } from "../../framework/back";

export class Footnote extends HTMLElement {
  connectedCallback(): void {
    const details = this.querySelector("details") as HTMLDetailsElement;
    const place = placeOf(this);
    const left = pickUp(place);
    if (left) details.open = left.state as boolean;
    this.onkeydown = (event) => event.stopPropagation(); // As in a widget, the page's shortcuts are off.
    details.ontoggle = () => leave(place, details.open);
  }
}
