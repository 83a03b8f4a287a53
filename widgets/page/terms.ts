/** Glossary terms explain themselves on hover, focus and tap. The style sheet places the one tip. */
import { render } from "lit-html";
import { html } from "../framework/html";

const tip = Object.assign(document.createElement("div"), {
  id: "tc-tip",
  className: "tc-tip tc-no-print",
  hidden: true,
});
let current: HTMLAnchorElement | null = null;
let leaving = 0;

const termAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest<HTMLAnchorElement>("a.tc-term") : null;

function hide(): void {
  current?.removeAttribute("aria-describedby");
  current = null;
  tip.hidden = true;
}

function show(term: HTMLAnchorElement): void {
  hide();
  current = term;
  term.setAttribute("aria-describedby", tip.id);
  render(html`${term.dataset.meaning} <a href=${term.href} tabindex="-1">Glossary</a>`, tip);
  tip.hidden = false;
}

export function explainTerms(): void {
  tip.setAttribute("role", "tooltip");
  document.body.append(tip);
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    clearTimeout(leaving);
    const term = termAt(event.target);
    if (term) show(term);
    // The delay lets the pointer cross over to the tip.
    else if (current && current !== document.activeElement && !tip.contains(event.target as Node))
      leaving = window.setTimeout(hide, 200);
  });
  document.addEventListener("focusin", (event) => {
    const term = termAt(event.target);
    if (term) show(term);
    else if (!tip.contains(event.target as Node)) hide();
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
  // A tap or click explains the term in place. Enter, or the tip's own link, goes to the glossary.
  document.addEventListener(
    "click",
    (event) => {
      const term = termAt(event.target);
      if (term && event.detail && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        event.stopPropagation();
        show(term);
      } else setTimeout(hide);
    },
    true,
  );
}
