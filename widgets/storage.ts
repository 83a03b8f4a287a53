/** What the reader's browser keeps, as `{version, value}` under `toccat.NAME`. */

const VERSION = 1;
/** Stands in for storage that is blocked or full, until the reader leaves the site. */
const unsaved = new Map<string, string>();

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** False if the value will not outlast a reload. */
export const save = (name: string, value: unknown): boolean =>
  write(`toccat.${name}`, JSON.stringify({ version: VERSION, value }));

/** Copy an entry that cannot be used, so that saving over it loses nothing. */
export function setAside(name: string): void {
  write(`toccat.${name}.unread`, read(`toccat.${name}`) ?? "");
}

export function load<T>(name: string, fits: (value: unknown) => value is T): { value?: T; damaged?: string } {
  const text = read(`toccat.${name}`);
  if (text === null) return {};
  try {
    const stored: unknown = JSON.parse(text);
    if (isObject(stored) && stored.version === VERSION && fits(stored.value)) return { value: stored.value };
  } catch {
    // Not JSON: as damaged as JSON of the wrong shape.
  }
  setAside(name);
  return { damaged: text };
}
