/** Where the build wrote something once for each result of the readings. */
import { numberOf } from "../platform/storage/readings-number";

export function variantFor<E extends HTMLElement>(variants: Iterable<E>, readings: string): E {
  const number = String(numberOf(readings));
  return [...variants].find((each) => each.dataset.when?.split(" ").includes(number) ?? true) as E;
}
