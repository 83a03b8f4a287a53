/**
 * lit-html's template tag, made proof against page translators. A translator swaps each text node for its
 * own elements, so lit-html's update of that node would go unseen. Here changed text gets a new node.
 */
// biome-ignore lint/style/noRestrictedImports: this is the one place that wraps it.
import { html as litHtml, noChange, nothing, type TemplateResult } from "lit-html";
import { Directive, directive, type Part, PartType } from "lit-html/directive.js";

export { nothing };
export type Markup = TemplateResult | typeof nothing;

class FreshText extends Directive {
  #shown: string | number | undefined;

  render(text: string | number): unknown {
    return text;
  }

  override update(part: Part, [text]: [string | number]): unknown {
    if (part.type !== PartType.CHILD) return text;
    if (text === this.#shown) return noChange;
    this.#shown = text;
    return document.createTextNode(String(text));
  }
}

const freshText = directive(FreshText);

export const html = (strings: TemplateStringsArray, ...values: unknown[]): TemplateResult =>
  litHtml(
    strings,
    ...values.map((value) =>
      typeof value === "string" || typeof value === "number" ? freshText(value) : value,
    ),
  );
