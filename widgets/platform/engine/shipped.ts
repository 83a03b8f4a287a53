/** The answers that the build ships with a block, so that its first use does not wait for Pyodide. */
import { assetUrl } from "../site";
import { numberOf } from "../storage/readings-number";
import type { Answer, Op, Request } from "./ask";

type ShippedAnswer = [request: Request, readings: number[] | null, answer: unknown];
export type Shipped = <K extends Op>(request: Request<K>) => Answer<K> | undefined;

/** The readings are left out, because one entry serves all that give the same answer. */
const keyOf = (request: object): string =>
  JSON.stringify(request, (key, value: unknown) => {
    if (key === "readings") return undefined;
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    return isObject ? Object.fromEntries(Object.entries(value).sort()) : value;
  });

export async function fetchShipped<T>(name: string): Promise<T> {
  const response = await fetch(assetUrl(`answers/${name}`));
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return response.json();
}

/** If the file cannot be had, the engine gives the same answers later. */
export async function loadShipped(name: string | null): Promise<Shipped> {
  const shipped = name ? await fetchShipped<ShippedAnswer[]>(name).catch(() => []) : [];
  const known = shipped.map(([request, numbers, answer]) => ({ key: keyOf(request), numbers, answer }));
  return <K extends Op>(request: Request<K>) => {
    const key = keyOf(request);
    const number = numberOf(("readings" in request && request.readings) || "");
    const found = known.find((each) => each.key === key && (each.numbers?.includes(number) ?? true));
    return found?.answer as Answer<K> | undefined;
  };
}
