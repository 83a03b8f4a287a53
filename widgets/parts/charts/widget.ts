/** What the charts share: a figure that stays in view as a whole, and rows of buttons that are one stop for Tab. */

import type { Controller, State } from "../../framework/controller";
import { type Drawing, Widget } from "../../framework/widget";
import { moveAlongRow, rememberFocus } from "../../ui/arrows";

export abstract class ChartWidget<C extends Controller<State>> extends Widget<C> {
  protected override listen(signal: AbortSignal): void {
    for (const row of this.querySelectorAll<HTMLElement>('[role="toolbar"]')) {
      row.addEventListener("keydown", moveAlongRow, { signal });
      row.addEventListener("focusin", rememberFocus, { signal });
    }
    for (const action of ["click", "change"]) this.addEventListener(action, showFigure, { signal });
  }

  /** Until the reader acts, the words that the build wrote stand, and a screen reader hears nothing. */
  protected override decorate(_drawing: Drawing): void {
    this.toggleAttribute("changed", this.controller.isTouched);
  }
}

/** Bring the answer into view. On a screen too small for the whole figure, what was pressed comes first. */
function showFigure(event: Event): void {
  const controls = event.type === "click" ? "button, [data-sum]" : "select";
  const pressed = (event.target as Element).closest(controls);
  if (!pressed) return;
  requestAnimationFrame(() => {
    pressed.closest(".tc-figure")?.scrollIntoView({ block: "nearest" });
    pressed.scrollIntoView({ block: "nearest" });
  });
}
