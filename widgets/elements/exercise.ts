/** `<toccat-exercise>`: an exercise at the end of a chapter. */
import { BoardWidget } from "../board/widget";
import { Quiz } from "../turn/quiz";
import type { View } from "../views";

export class ChapterExercise extends BoardWidget {
  readonly #quiz = new Quiz(this);

  override connectedCallback(): void {
    const given = (name: string) => this.getAttribute(name) ?? "";
    this.#quiz.open(
      { task: given("task"), position: given("position"), throw: given("throw") },
      this.board.first,
    );
    super.connectedCallback();
  }

  protected override async readingsChanged(): Promise<void> {
    this.#quiz.restart();
  }

  protected parts(): Record<string, View> {
    return { live: this.#quiz.view() };
  }
}
