/** Choosing what to cite, and copying it. The address names the rule, as in `#rule=hit`. */
import { Controller, refused, type State } from "../../framework/controller";
import { RULES } from "../../generated/constants";
import type { RuleId } from "../../generated/types";
import type { Surroundings } from "../../platform/surroundings";
import { FORMS, type Form, type Imprint } from "./forms";

export interface CitationState extends State {
  rule: RuleId | null;
  copied: { form: Form; succeeded: boolean } | null;
}

const isRule = (name: string): name is RuleId => Object.hasOwn(RULES, name);

/** The reader's own day. `toISOString` alone would give Greenwich's. */
function dayOf(time: number): string {
  const minutesBehind = new Date(time).getTimezoneOffset();
  return new Date(time - minutesBehind * 60_000).toISOString().slice(0, "2026-12-31".length);
}

export class CitationController extends Controller<CitationState> {
  constructor(
    surroundings: Surroundings,
    private readonly imprint: Imprint,
    private readonly addressOf: (rule: RuleId | null) => string,
  ) {
    super(surroundings, { rule: null, copied: null });
  }

  protected override catchUp(): Partial<CitationState> {
    const named = new URLSearchParams(this.surroundings.address.read()).get("rule");
    // The address of a heading on this page names no rule, and leaves the choice as it is.
    if (named === null) return {};
    if (named === "" || isRule(named)) return { rule: named || null, copied: null, message: null };
    const text = "The link names a rule that this edition does not have. Choose one from the list.";
    return { rule: null, copied: null, message: refused(text) };
  }

  written(form: Form): string {
    const { rule } = this.state;
    const day = dayOf(this.surroundings.clock.now());
    return FORMS[form]({ ...this.imprint, rule, address: this.addressOf(rule), day });
  }

  choose(rule: RuleId | null): void {
    this.surroundings.address.replace(`rule=${rule ?? ""}`);
    this.actNow({ rule, copied: null });
  }

  copy(form: Form): void {
    const copying = this.surroundings.outbox.copy(this.written(form));
    this.act(async () => ({ copied: { form, succeeded: await copying } }));
  }
}
