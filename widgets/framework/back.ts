/** Widgets as the reader left them, so that Back finds them so. They last as long as the tab. */
import type { ReactiveElement } from "@lit/reactive-element";
import * as v from "valibot";
import { browser } from "../platform/browser";
import type { Controller, State } from "./controller";

const Left = v.object({
  /** A state means something only to the script that made it. */
  script: v.literal(import.meta.url),
  state: v.unknown(),
  /** What stood in its forms, which no state holds until they are sent. */
  fields: v.array(v.object({ name: v.string(), value: v.string(), checked: v.boolean() })),
});
type Left = v.InferOutput<typeof Left>;
const FORMAT = { version: 1, schema: Left };

const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
let cameByHistory = navigation?.type === "back_forward";
addEventListener("popstate", () => {
  cameByHistory = true;
});
const noteLink = ({ target }: Event) => {
  if ((target as Element).closest?.("a")) cameByHistory = false;
};
addEventListener("click", noteLink, { capture: true });

export const placeOf = (widget: HTMLElement): string =>
  `left.${location.pathname}#${widget.id || widget.localName}`;

export function leave(place: string, state: unknown, fields: Left["fields"] = []): void {
  browser.tabStore.write(place, FORMAT, { script: import.meta.url, state, fields });
}

/** What was left here, if the reader has come by Back or Forward. A link opens a page afresh. */
export function pickUp(place: string): Left | undefined {
  const found = browser.tabStore.read(place, FORMAT);
  if (found.kind === "damaged") browser.tabStore.remove(place);
  return cameByHistory && found.kind === "found" ? found.value : undefined;
}

const formFields = (widget: HTMLElement) => [...widget.querySelectorAll<HTMLInputElement>("form [name]")];

const readFields = (widget: HTMLElement): Left["fields"] =>
  formFields(widget).map(({ name, value, checked = false }) => ({ name, value, checked }));

function refillFields(widget: HTMLElement, fields: Left["fields"]): void {
  formFields(widget).forEach((field, index) => {
    const left = fields[index];
    if (left?.name === field.name) Object.assign(field, left);
  });
}

/** Take up what was left here, and leave the state in turn when `signal` aborts or the tab goes elsewhere. */
export function keepForBack(
  widget: ReactiveElement,
  controller: Controller<State>,
  signal: AbortSignal,
): void {
  const place = placeOf(widget);
  const left = pickUp(place);
  if (left) {
    controller.restore(left.state as State[]);
    void widget.updateComplete.then(() => refillFields(widget, left.fields));
  }
  let hasTyped = false;
  const typed = () => {
    hasTyped = true;
  };
  const keep = () => {
    if (!hasTyped && !controller.isWorthKeeping) return;
    const fields = readFields(widget);
    const store = () => leave(place, controller.snapshot, fields);
    store();
    if (signal.aborted) controller.onChange = store; // An action may still be waiting for the engine.
  };
  widget.addEventListener("input", typed, { signal });
  addEventListener("pagehide", keep, { signal });
  signal.addEventListener("abort", keep);
}
