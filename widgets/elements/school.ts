/** `<toccat-school>`: the trainer. It deals exercises without end, and keeps the reader's progress. */
import { html, nothing } from "lit-html";
import { BoardWidget } from "../board/widget";
import { randomSeed } from "../dice";
import { site } from "../site";
import { isObject, load, save } from "../storage";
import { Quiz } from "../turn/quiz";
import { button, select, type View } from "../views";

/** Right answers in a row that raise the level. A wrong one lowers it. */
const RUN = 3;
/** So many of the latest positions are not dealt again. */
const REMEMBERED = 50;

interface Standing {
  level: number;
  run: number;
  right: number;
  tried: number;
}
interface Progress {
  topic: string;
  topics: Record<string, Standing>;
}

const START: Standing = { level: 1, run: 0, right: 0, tried: 0 };
const isStanding = (value: unknown) =>
  isObject(value) && Object.keys(START).every((key) => Number.isInteger(value[key]));
const isProgress = (value: unknown): value is Progress =>
  isObject(value) &&
  Object.keys(site.topics).includes(String(value.topic)) &&
  isObject(value.topics) &&
  Object.values(value.topics).every(isStanding);

export class School extends BoardWidget {
  readonly #quiz = new Quiz(this);
  readonly #progress: Progress = load("school", isProgress).value ?? { topic: "hits", topics: {} };
  #seed = randomSeed();
  #seen: string[] = [];
  #question = "";
  #saved = true;

  get #standing(): Standing {
    return this.#progress.topics[this.#progress.topic] ?? START;
  }

  protected override prepare(): Promise<void> {
    this.#quiz.answered = (right) => this.#count(right);
    return this.#deal();
  }

  async #deal(): Promise<void> {
    const { topic } = this.#progress;
    const dealt = await this.ask("school.deal", {
      topic,
      level: this.#standing.level,
      seed: this.#seed++,
      seen: this.#seen,
    });
    this.#seen = [...this.#seen, dealt.position].slice(-REMEMBERED);
    this.#question = dealt.question;
    this.setAttribute("position", dealt.position);
    this.#quiz.open(dealt, dealt.scene);
  }

  #count(isRight: boolean): void {
    const { level, run, right, tried } = this.#standing;
    const rises = isRight && run + 1 >= RUN;
    this.#progress.topics[this.#progress.topic] = {
      level: Math.max(1, Math.min(site.topLevel, level + (rises ? 1 : isRight ? 0 : -1))),
      run: isRight && !rises ? run + 1 : 0,
      right: right + Number(isRight),
      tried: tried + 1,
    };
    this.#saved = save("school", this.#progress);
  }

  #choose(topic: string): void {
    this.#progress.topic = topic;
    this.#saved = save("school", this.#progress);
    this.interrupt(() => this.#deal());
  }

  #progressView(): View {
    const rows = Object.entries(site.topics).map(([topic, title]) => {
      const { level, right, tried } = this.#progress.topics[topic] ?? START;
      return html`<tr><th scope="row">${title}</th><td>${level} of ${site.topLevel}</td><td>${right} of ${tried}</td></tr>`;
    });
    return html`<div class="tc-scroll"><table class="tc-table" aria-label="Your progress">
      <thead><tr><th scope="col">Topic</th><th scope="col">Level</th><th scope="col">Right</th></tr></thead>
      <tbody>${rows}</tbody></table></div>
      ${this.#saved ? nothing : html`<p class="tc-aside">This browser will not store your progress, so it ends with this visit.</p>`}`;
  }

  protected parts(): Record<string, View> {
    const deal = () => this.act(() => this.#deal());
    return {
      controls: html`${select("Topic", Object.entries(site.topics), this.#progress.topic, (topic) => this.#choose(topic), false)}
        ${button("Skip", deal)}<span class="tc-aside">Level ${this.#standing.level}</span>`,
      live: html`<p class="tc-title" role="status">${this.#question}</p>
        ${this.#quiz.view(button("Next position", deal, { primary: true }))}`,
      wide: this.#progressView(),
    };
  }
}
