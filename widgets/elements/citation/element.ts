/** `<toccat-citation>`: a citation of the edition or of one rule, to copy. */

import { html, type Markup, nothing } from "../../framework/html";
import { type Drawing, type Props, Widget } from "../../framework/widget";
import { RULES } from "../../generated/constants";
import type { RuleId } from "../../generated/types";
import { pageUrl, ruleAddress } from "../../platform/site";
import { button, type Choices, select } from "../../ui/controls";
import { status } from "../../ui/notes";
import { ruleName } from "../../values";
import { CitationController } from "./controller";
import type { Form } from "./forms";

const CHOICES: Choices<RuleId | null> = [
  [null, "The whole edition"],
  ...(Object.keys(RULES) as RuleId[]).map((rule) => [rule, ruleName(rule)] as const),
];

const COPY_TITLES: Record<Form, string> = { text: "Copy as text", BibTeX: "Copy as BibTeX" };

const addressOf = (rule: RuleId | null): string => (rule && ruleAddress(rule)) ?? pageUrl("");

function formView({ state: { copied }, controller }: Props<CitationController>, form: Form): Markup {
  const remark = copied?.succeeded ? "Copied." : "The browser refused. Select the citation and copy it.";
  return html`<p class="tc-citation" data-form=${form} translate="no">${controller.written(form)}</p>
    <div class="tc-row">${button(COPY_TITLES[form], () => controller.copy(form))}
      <span role="status">${copied?.form === form ? remark : ""}</span></div>`;
}

export class CitationForm extends Widget<CitationController> {
  protected override readonly needsEngine = false;

  protected createController(): CitationController {
    const given = (name: string) => this.getAttribute(name) ?? "";
    const imprint = {
      author: given("author"),
      title: given("work"),
      year: given("year"),
      edition: given("edition"),
    };
    return new CitationController(this.surroundings, imprint, addressOf);
  }

  protected view(props: Props<CitationController>): Drawing {
    const { state, controller } = props;
    const live = html`${select("What to cite", CHOICES, state.rule, (rule) => controller.choose(rule))}
      ${status(props, nothing)}${formView(props, "text")}${formView(props, "BibTeX")}`;
    return { areas: { live } };
  }
}
