/** What the rulebook adds to Material for MkDocs. */
import { pageUrl } from "../core/site";

/** The streams that Material publishes for scripts like this one. */
interface Material {
  document$?: { subscribe(listener: () => void): void };
  location$?: { next(url: URL): void; subscribe(listener: () => void): void };
}
const material = window as Material;

/** Now, and after each instant navigation. */
export function onEachPage(task: () => void): void {
  if (material.document$) material.document$.subscribe(task);
  else task();
}

/**
 * Material navigates instantly only to addresses in the sitemap, so only where the site was built for its
 * exact address. Take up the links that it leaves, so that one worker serves a whole visit anywhere.
 */
export function navigateInstantly(): void {
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (
      !(link instanceof HTMLAnchorElement) ||
      event.defaultPrevented ||
      modified ||
      link.target ||
      !material.location$
    )
      return;
    const url = new URL(link.href, location.href);
    if (
      !url.href.startsWith(pageUrl("")) ||
      !url.pathname.endsWith("/") ||
      url.pathname === location.pathname
    )
      return;
    event.preventDefault();
    history.replaceState({ x: scrollX, y: scrollY }, "");
    history.pushState(null, "", url);
    material.location$.next(url);
  });
}

/**
 * Until its first navigation, Material does not know which page it is on, and fetches the page again for a
 * link within it. That would reset every board, so until then leave such links to the browser.
 */
export function keepPageOnAnchors(): void {
  const { pathname } = location;
  const untilFirst = new AbortController();
  const options = { capture: true, signal: untilFirst.signal };
  material.location$?.subscribe(() => untilFirst.abort());
  const claim = (event: Event) => {
    const link = (event.target as Element).closest?.("a");
    // Material passes over a link that has a target.
    if (link?.hash && link.pathname === pathname) link.target ||= "_self";
  };
  const stay = (event: Event) => {
    if (location.pathname !== pathname) return;
    event.preventDefault();
    if (history.state) scrollTo(0, history.state.y ?? 0);
  };
  addEventListener("click", claim, options);
  addEventListener("toccat:popstate", stay, options); // The theme's main.html sends it.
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
