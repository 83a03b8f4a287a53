/** The answers that the build ships with a block, so that its first use does not wait for Pyodide. */
import { numberOf } from "../readings";
import { assetUrl } from "../site";
import type { Request } from "./answers";

type Entry = [request: Request, readings: number[] | null, answer: unknown];
export type Shipped = (request: Request) => unknown;

const keyOf = ({ readings: _, ...request }: Request) => JSON.stringify(request, Object.keys(request).sort());

export async function fetchShipped<T>(name: string): Promise<T> {
  const response = await fetch(assetUrl(`answers/${name}`));
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return response.json();
}

/** If the file cannot be had, the engine gives the same answers later. */
export async function loadShipped(name: string | null): Promise<Shipped> {
  const entries = name ? await fetchShipped<Entry[]>(name).catch(() => []) : [];
  const keys = entries.map(([request]) => keyOf(request));
  return (request) => {
    const key = keyOf(request);
    const number = numberOf(String(request.readings ?? ""));
    return entries.find(
      ([, numbers], index) => keys[index] === key && (numbers?.includes(number) ?? true),
    )?.[2];
  };
}
