/** A citation of the edition or of one rule, as text and as BibTeX. */
import type { RuleId } from "../../generated/types";
import { ruleName } from "../../values";

export interface Imprint {
  author: string;
  title: string;
  year: string;
  edition: string;
}

export interface Citation extends Imprint {
  /** Null for the whole edition. */
  rule: RuleId | null;
  address: string;
  /** The day on which it was read, as 2026-12-31. */
  day: string;
}

function asText({ author, title, year, edition, rule, address, day }: Citation): string {
  const part = rule ? `“${ruleName(rule)}.” In ` : "";
  return `${author}. ${part}${title}, edition ${edition}, ${year}. ${address} (accessed ${day}).`;
}

/** A second pair of braces stops BibTeX from changing a title's capitals, or taking a group for a person. */
function asBibtex({ author, title, year, edition, rule, address, day }: Citation): string {
  const fields = {
    author: `{${author}}`,
    title: `{${rule ? ruleName(rule) : title}}`,
    howpublished: rule ? `In ${title}, edition ${edition}` : `Edition ${edition}`,
    year,
    url: address,
    urldate: day,
  };
  const key = rule ? `toccat-${edition}-${rule}` : `toccat-${edition}`;
  const lines = Object.entries(fields).map(([name, value]) => `  ${name} = {${value}},`);
  return [`@misc{${key},`, ...lines, "}"].join("\n");
}

export const FORMS = { text: asText, BibTeX: asBibtex };
export type Form = keyof typeof FORMS;
