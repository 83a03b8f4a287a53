/** Dragging from one point to another. A press that does not travel is left to be a click. */

const THRESHOLD = 8;

export interface DragHooks {
  /** False if the slot has nothing to drag. */
  begin(slot: number): boolean;
  carry(slot: number, x: number, y: number): void;
  /** `to` is missing if the stone was let go off the board, or the page began to scroll. */
  drop(from: number, to: number | undefined): void;
}

export function listenForDrags(points: HTMLElement, hooks: DragHooks): void {
  let press: { slot: number; x: number; y: number; dragging: boolean } | undefined;

  const slotOf = (element: EventTarget | null | undefined) =>
    element instanceof HTMLElement && element.parentElement === points
      ? Number(element.dataset.slot)
      : undefined;

  points.addEventListener("pointerdown", (event) => {
    const slot = slotOf(event.target);
    if (slot !== undefined && event.button === 0 && event.isPrimary)
      press = { slot, x: event.clientX, y: event.clientY, dragging: false };
  });

  points.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    if (!press.dragging) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < THRESHOLD) return;
      // A finger that sets off up or down the page is scrolling, unless its stone was picked up already.
      const upright = Math.abs(event.clientY - press.y) > Math.abs(event.clientX - press.x);
      const held = (event.target as HTMLElement).getAttribute("aria-pressed") === "true";
      if (!event.buttons || (event.pointerType === "touch" && upright && !held) || !hooks.begin(press.slot)) {
        press = undefined;
        return;
      }
      press.dragging = true;
      // With the pointer captured, the click that follows goes to the board and not to a point.
      points.setPointerCapture(event.pointerId);
    }
    hooks.carry(press.slot, event.clientX, event.clientY);
  });

  const end = (event: PointerEvent) => {
    const under = event.type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
    if (press?.dragging) hooks.drop(press.slot, slotOf(under));
    press = undefined;
  };
  points.addEventListener("pointerup", end);
  points.addEventListener("pointercancel", end);
}
