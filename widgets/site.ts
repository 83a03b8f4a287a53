/** What the build knows about this site. It writes the value in front of the bundle. */
interface Site {
  worker: string;
  runtimeSize: number;
  rulebook: boolean;
  offline: boolean;
  pages: { referee?: string; embed?: string };
  rules: Record<string, [number: string, title: string, page: string | null]>;
  readings: Record<string, [usual: string, other: string]>;
  limits: { record: number; name: number };
  topics: Record<string, string>;
  topLevel: number;
  board: {
    width: number;
    /** The slots on the far side. */
    far: number[];
    trays: number;
    stone: string;
    offScale: number;
    off: number;
    names: Record<number, string>;
  };
}
declare const TOCCAT_SITE: Site;

export const site = TOCCAT_SITE;
export const SIDES = ["White", "Black"] as const;
export const FACES = [1, 2, 3, 4, 5, 6];

export const assetUrl = (name: string): string => new URL(name, import.meta.url).href;
export const pageUrl = (address: string): string => new URL(address, assetUrl("../../")).href;
export const lessMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
