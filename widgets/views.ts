/** Small pieces of markup that many widgets use. lit-html keeps every value as text. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Note, Score } from "./engine/answers";
import { pageUrl, SIDES, site } from "./site";

export type View = TemplateResult | typeof nothing;

function cite(rule: string): View {
  const [number, title, page] = site.rules[rule] ?? [];
  if (!number) return nothing;
  if (!page) return html`<span class="tc-cite">Rule ${number}</span>`;
  return html`<a class="tc-cite" href="${pageUrl(page)}#${rule}" aria-label="Rule ${number}: ${title}">Rule ${number}</a>`;
}

export const noteView = ({ rule, text, status }: Note): View =>
  html`${status ? html`<b class="tc-mark tc-${status}">${status}</b> ` : nothing}${text} ${cite(rule)}`;

export const notesView = (notes: Note[]): View =>
  notes.length
    ? html`<ul class="tc-notes">${notes.map((note) => html`<li>${noteView(note)}</li>`)}</ul>`
    : nothing;

interface ButtonOptions {
  primary?: boolean;
  /** Unlike `disabled`, this keeps the keyboard's place. */
  off?: boolean;
  pressed?: boolean;
  label?: string;
}

export const button = (text: string, press: () => unknown, options: ButtonOptions = {}): View =>
  html`<button type="button" class="tc-button ${options.primary ? "tc-primary" : ""}"
    aria-label=${options.label ?? nothing} aria-pressed=${options.pressed ?? nothing}
    aria-disabled=${options.off ? "true" : nothing} @click=${() => options.off || press()}>${text}</button>`;

export const valueIn = (event: Event): string => (event.currentTarget as HTMLInputElement).value;

export function select(
  label: string,
  choices: [value: string, text: string][],
  chosen: string,
  choose: (value: string) => unknown,
  labelShown = true,
): View {
  const options = choices.map(
    ([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );
  const field = html`<select aria-label=${label} @change=${(event: Event) => choose(valueIn(event))}>${options}</select>`;
  return labelShown ? html`<label class="tc-field"><span>${label}</span>${field}</label>` : field;
}

/** A form's submit handler, which is given its fields. */
export const submitted = (use: (fields: Record<string, string>) => unknown) => (event: Event) => {
  event.preventDefault();
  use(Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Record<string, string>);
};

interface EntryOptions {
  placeholder?: string;
  value?: string;
  numeric?: boolean;
}

/** One line to type and a button. What was typed stays, so that a refused entry can be mended. */
export const entry = (
  label: string,
  action: string,
  use: (text: string) => unknown,
  options: EntryOptions = {},
): View =>
  html`<form class="tc-entry-line" @submit=${submitted(({ text }) => use(text ?? ""))}>
    <label class="tc-field"><span>${label}</span><input name="text" .value=${options.value ?? ""}
      placeholder=${options.placeholder ?? nothing} inputmode=${options.numeric ? "numeric" : nothing}
      autocomplete="off" autocapitalize="off" spellcheck="false"></label>
    <button class="tc-button">${action}</button></form>`;

export const scoreView = ({ markers, lines }: Score): View =>
  html`<p class="tc-score">${SIDES.map(
    (name, side) =>
      html`<span><i class="tc-chip tc-side-${side}"></i>${name} <b>${markers[side]}</b> <small>lines ${lines[side]}</small></span> `,
  )}</p>`;

/** Buttons that turn and mirror the board. A view is the words `flip` and `mirror`. */
export const viewButtons = (view: string, change: (view: string) => unknown): View => {
  const toggled = (word: string) =>
    ["flip", "mirror"].filter((each) => view.includes(each) !== (each === word)).join(" ");
  return html`${button("Flip", () => change(toggled("flip")), { pressed: view.includes("flip") })}
    ${button("Mirror", () => change(toggled("mirror")), { pressed: view.includes("mirror") })}`;
};
