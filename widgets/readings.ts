/** The reader's readings, as the engine writes them: only those that differ from the defaults. */
import { site } from "./site";
import { load, save } from "./storage";

const OTHERS = Object.entries(site.readings).map(([name, [, other]]) => `${name}=${other}`);

/** The number by which the page and the shipped answers know a combination. */
export const numberOf = (text: string): number =>
  OTHERS.reduce((number, word, bit) => number | (Number(text.split(" ").includes(word)) << bit), 0);

const stored = () => load("readings", (value) => typeof value === "string").value ?? "";

/** Fires `change`. */
class Readings extends EventTarget {
  text = "";

  constructor() {
    super();
    this.#use(stored());
    addEventListener("storage", (event) => event.key === "toccat.readings" && this.#use(stored()));
  }

  get(name: string): string | undefined {
    const [usual, other] = site.readings[name] ?? [];
    return this.text.split(" ").includes(`${name}=${other}`) ? other : usual;
  }

  set(name: string, value: string): void {
    const rest = this.text.split(" ").filter((word) => !word.startsWith(`${name}=`));
    this.#use([...rest, `${name}=${value}`].join(" "));
    save("readings", this.text);
  }

  reset(): void {
    this.#use("");
    save("readings", "");
  }

  #use(text: string): void {
    this.text = OTHERS.filter((word) => text.split(" ").includes(word)).join(" ");
    if (this.text) document.documentElement.dataset.readings = String(numberOf(this.text));
    else delete document.documentElement.dataset.readings;
    this.dispatchEvent(new Event("change"));
  }
}

export const readings = new Readings();
