/** What the rulebook adds to Material for MkDocs. */

/** The streams that Material publishes for scripts like this one. */
interface Material {
  document$?: { subscribe(listener: () => void): void };
  location$?: { next(url: URL): void };
}
const material = window as Material;

/** Now, and after each instant navigation. */
export function onEachPage(task: () => void): void {
  if (material.document$) material.document$.subscribe(task);
  else task();
}

/** Have Material fetch a page and put it in the place of this one. */
export const loadPage = (url: URL): void => material.location$?.next(url);

export const canLoadPages = (): boolean => material.location$ !== undefined;

/**
 * The search on a phone locks the page, which then reads as scrolled to its top. Material unlocks it a
 * moment after the search has closed, and scrolls to the old offset wherever the reader is by then.
 */
function unlockScrolling(): void {
  const { body } = document;
  if (!body.hasAttribute("data-md-scrolllock")) return;
  const offset = -Number.parseFloat(body.style.top);
  body.removeAttribute("data-md-scrolllock");
  body.style.top = "";
  scrollTo(0, offset);
}

export function closeMenuAndSearch(): void {
  unlockScrolling();
  for (const toggle of document.querySelectorAll<HTMLInputElement>("#__drawer:checked, #__search:checked"))
    toggle.click();
}

/**
 * Material never unbinds a media query that holds each page's sidebar, and through it the whole page. So
 * take a page apart once it has been left.
 */
export function freeOldPages(): void {
  let last: Element | null = null;
  onEachPage(() => {
    if (last && !last.isConnected) for (const element of last.querySelectorAll("*")) element.remove();
    last = document.querySelector(".md-container");
  });
}

const SCROLLERS = ".md-typeset pre > code, .md-typeset__scrollwrap, .tc-scroll";

/** A box is a stop for the keyboard only while it has something to scroll. */
const scrollers = new ResizeObserver((changes) => {
  for (const box of changes.map(({ target }) => target.closest(SCROLLERS)))
    if (box && box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
    else box?.removeAttribute("tabindex");
});

/** Give the keyboard and screen readers what Material's markup leaves out. */
export function mendAccess(): void {
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
  // Material presses a focused label on Enter, but these two cannot take the focus.
  for (const [toggle, name] of Object.entries({ __drawer: "Menu", __search: "Open search" })) {
    const label = document.querySelector<HTMLElement>(`.md-header__button[for="${toggle}"]`);
    label?.setAttribute("tabindex", "0");
    label?.querySelector("svg")?.setAttribute("role", "img");
    label?.querySelector("svg")?.setAttribute("aria-label", name);
  }
  scrollers.disconnect();
  for (const part of document.querySelectorAll(`${SCROLLERS}, :is(${SCROLLERS}) table`))
    scrollers.observe(part);
}
