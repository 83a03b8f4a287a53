/** Widgets as the reader left them, so that Back finds them so. They last as long as the tab. */
import * as v from "valibot";
import { browser } from "./browser";

/** A state means something only to the script that made it. */
const LEFT = { version: 1, schema: v.object({ script: v.literal(import.meta.url), state: v.unknown() }) };

const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
let cameByHistory = navigation?.type === "back_forward";
addEventListener("popstate", () => {
  cameByHistory = true;
});
addEventListener(
  "click",
  (event) => {
    if ((event.target as Element).closest?.("a")) cameByHistory = false;
  },
  { capture: true },
);

export const placeOf = (widget: HTMLElement): string =>
  `left.${location.pathname}#${widget.id || widget.localName}`;

export function leave(place: string, state: unknown): void {
  browser.tabStore.write(place, LEFT, { script: import.meta.url, state });
}

/** The state left here, if the reader has come by Back or Forward. A link opens a page afresh. */
export function pickUp(place: string): unknown {
  const found = browser.tabStore.read(place, LEFT);
  if (found.kind !== "missing") browser.tabStore.remove(place);
  return cameByHistory && found.kind === "found" ? found.value.state : undefined;
}
