/** `<toccat-exercise>`: an exercise at the end of a chapter. */
import { type BoardDrawing, BoardWidget } from "../board/widget";
import type { Surroundings } from "../core/surroundings";
import type { Props } from "../core/widget";
import type { Task } from "../generated/types";
import { quizPicture } from "../quiz/quiz";
import { quizView } from "../quiz/view";
import { type Dice, readThrow } from "../values";
import { ExerciseController } from "./controller";

export class ChapterExercise extends BoardWidget<ExerciseController> {
  protected createController(surroundings: Surroundings): ExerciseController {
    return new ExerciseController(surroundings, {
      task: this.getAttribute("task") as Task,
      position: this.getAttribute("position") ?? "",
      dice: readThrow(this.getAttribute("throw")) as Dice,
      question: this.querySelector(".tc-title")?.textContent ?? "",
      scene: this.board.built,
    });
  }

  protected view(props: Props<ExerciseController>): BoardDrawing {
    const { state, controller } = props;
    return {
      board: quizPicture(state.quiz),
      areas: { live: quizView(props, state.quiz, controller.onQuiz) },
    };
  }
}
