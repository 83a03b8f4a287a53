/** An exercise at the end of a chapter. */

import { Controller, type State } from "../../framework/controller";
import type { Exercise } from "../../generated/types";
import type { BoardEvent } from "../../parts/board/input";
import { afterQuizEvent, newQuiz, type Quiz, type QuizEvent, underReadings } from "../../parts/quiz/quiz";
import { readersReadings } from "../../platform/storage/readings";
import type { Surroundings } from "../../platform/surroundings";

export interface ExerciseState extends State {
  quiz: Quiz;
}

export class ExerciseController extends Controller<ExerciseState> {
  constructor(surroundings: Surroundings, exercise: Exercise) {
    super(surroundings, { quiz: newQuiz(exercise, readersReadings(surroundings.store)) });
  }

  protected override catchUp({ quiz }: ExerciseState): Partial<ExerciseState> {
    return { quiz: underReadings(quiz, readersReadings(this.surroundings.store)) };
  }

  onBoard(event: BoardEvent): void {
    this.onQuiz({ kind: "board", event });
  }

  readonly onQuiz = (event: QuizEvent): void =>
    this.act(async ({ quiz }, ask) => ({ quiz: await afterQuizEvent(quiz, event, ask) }));
}
