/** A timer that counts only the time for which the page has been awake. */

/** In milliseconds. However long the browser was suspended, only one tick has passed when it wakes. */
const TICK = 1000;

export class Watchdog {
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly onSilence: () => void) {}

  get isWatching(): boolean {
    return this.#timer !== undefined;
  }

  start(patience: number): void {
    this.stop();
    if (patience > 0) this.#timer = setTimeout(() => this.start(patience - TICK), TICK);
    else this.onSilence();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
