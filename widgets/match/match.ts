/** `<toccat-match>`: a whole match, between two people or against the computer. */
import { html, nothing } from "lit-html";
import { BoardWidget } from "../board/widget";
import type { Answers, MatchState } from "../engine/answers";
import { readings } from "../readings";
import { SIDES } from "../site";
import { highlight, Stepper } from "../turn/stepper";
import { button, notesView, type View, viewButtons } from "../views";
import { actionsView } from "./actions";
import { logView, recordView, type Source, stepsView } from "./papers";
import { Session } from "./session";
import { type Choice, setupView } from "./setup";

export class Match extends BoardWidget {
  readonly #session = new Session(this);
  readonly #stepper = new Stepper(this);
  #mode: "restoring" | "setup" | "play" | "review" = "restoring";
  #hints: (Answers["match.hint"] & { of: MatchState }) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this;
    this.addEventListener("keydown", (event) => this.#mode === "review" && this.#stepper.keys(event), {
      signal,
    });
    // Follow a match that goes on in another tab, so that this one never saves an older state over it.
    const follow = () => this.interrupt(() => this.#session.restore().then(() => this.#resumed()));
    addEventListener("storage", (event) => event.key === "toccat.match" && follow(), { signal });
  }

  protected override async prepare(): Promise<void> {
    await this.#session.restore().finally(() => this.#resumed());
    await this.#session.proceed();
  }

  #resumed(): void {
    this.#mode = this.#session.state ? "play" : "setup";
  }

  async #start({ headers, realDice, view }: Choice): Promise<void> {
    const session = this.#session;
    const state = await this.ask("match.start", { headers, view });
    session.replace(state);
    Object.assign(session, { realDice, view });
    await session.use(state);
    this.#resumed();
  }

  async #open(source: Source): Promise<void> {
    const session = this.#session;
    const state = await this.ask("match.load", { ...source, view: session.view });
    session.replace(state);
    await session.use(state);
    await this.#review();
    this.say("The record is loaded. Step through it, or play on.");
  }

  async #review(): Promise<void> {
    const { state, view } = this.#session;
    const stepper = this.#stepper;
    stepper.frames = (await this.ask("match.review", { record: state?.record, view })).frames;
    Object.assign(stepper.turn, { view, ownReadings: state?.readings });
    stepper.show(0);
    this.#mode = "review";
  }

  #playOn(): void {
    this.interrupt(() => {
      this.#resumed();
      return this.#session.refresh();
    });
  }

  #scoreboard({ names, score, actor, phase, target }: MatchState): View {
    const rows = SIDES.map(
      (colour, side) => html`<tr aria-current=${side === actor && phase !== "draw" ? "true" : nothing}>
        <th scope="row"><i class="tc-chip tc-side-${side}"></i>${colour} <small>${names[side]}</small></th>
        <td>${score.markers[side]}</td><td>${score.lines[side]}</td></tr>`,
    );
    return html`<table class="tc-table tc-scoreboard" aria-label="Score"><thead><tr>
      <th scope="col">${target > 1 ? `To ${target} lines` : "One game"}</th>
      <th scope="col">Points</th><th scope="col">Lines</th></tr></thead><tbody>${rows}</tbody></table>`;
  }

  #hintsView(state: MatchState): View {
    if (this.#hints?.of !== state) return nothing;
    const session = this.#session;
    const follow = (play: string) => this.act(() => session.state === state && session.act(play));
    return html`<ol class="tc-hints">${this.#hints.hints.map(
      ({ play, chance, text }) =>
        html`<li>${button(play, () => follow(play))} <b>${chance} to win.</b> ${text}</li>`,
    )}</ol>`;
  }

  #playParts(state: MatchState): Record<string, View> {
    const session = this.#session;
    const hint = async () => {
      this.#hints = { ...(await this.ask("match.hint", { record: state.record })), of: state };
    };
    const turnBoard = (view: string) =>
      this.interrupt(() => {
        session.view = view;
        return session.refresh();
      });
    const canHint = ["play", "choose"].includes(state.phase) && !session.computerIsBusy;
    const news = html`${notesView(session.log.slice(session.newsFrom).flat())}<p class="tc-summary">${state.prompt}</p>${this.#hintsView(state)}`;
    return {
      controls: html`${button("Undo", () => this.interrupt(() => session.undo()), { off: !session.canUndo })}
        ${button("Hint", () => this.act(hint), { off: !canHint })}<span class="tc-gap"></span>${viewButtons(session.view, turnBoard)}`,
      live: html`${actionsView(session, state)}${this.status(news)}${this.#scoreboard(state)}
        ${state.readings === readings.text ? nothing : html`<p class="tc-aside">This match keeps the readings it began with: ${state.readings || "the defaults"}.</p>`}
        <div class="tc-row">${button("New match", () => this.interrupt(() => (this.#mode = "setup")), { primary: state.phase === "over" })}
          ${button("Step through", () => this.interrupt(() => this.#review()))}</div>`,
    };
  }

  #reviewParts(): Record<string, View> {
    const stepper = this.#stepper;
    const { notes = [], comments = [] } = stepper.frames[stepper.index] ?? {};
    return {
      controls: stepper.controls(),
      live: html`${stepper.live([...notes.map((note) => note.text), ...comments].join(" "))}
        ${stepper.trying ? nothing : stepsView(stepper.frames, (index) => stepper.go(() => index))}
        <div class="tc-row">${button("Play on from the end", () => this.#playOn())}</div>`,
    };
  }

  protected parts(): Record<string, View> {
    const session = this.#session;
    const { state } = session;
    const open = (source: () => Promise<Source>) =>
      this.interrupt(async () => {
        try {
          await this.#open(await source());
        } finally {
          this.area("panel")?.scrollIntoView({ block: "nearest" });
          if (this.#mode === "play") this.act(() => session.proceed());
        }
      });
    const wide = html`${state ? html`<section><h2>Log</h2>${logView(session)}</section>` : nothing}
      <section><h2>Record</h2>${recordView(session, open)}</section>`;
    this.dataset.phase =
      this.#mode !== "play" ? this.#mode : session.computerIsBusy ? "computer" : state?.phase;
    if (this.#mode === "review") return { ...this.#reviewParts(), wide };
    if (this.#mode === "play" && state) return { ...this.#playParts(state), wide };
    const cancel = state ? button("Back to this match", () => this.#playOn()) : nothing;
    const form =
      this.#mode === "setup" ? setupView((choice) => this.act(() => this.#start(choice)), cancel) : nothing;
    return { controls: nothing, live: html`${form}${this.status()}`, wide };
  }

  protected override updated(): void {
    super.updated();
    const steps = this.area("steps");
    if (steps) highlight(steps, this.#stepper.index);
  }
}
