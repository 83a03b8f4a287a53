/** The trainer. It deals exercises without end, and keeps the reader's progress. */

import { Controller, type State } from "../../framework/controller";
import type { BoardEvent } from "../../parts/board/input";
import { afterQuizEvent, newQuiz, type Quiz, type QuizEvent, underReadings } from "../../parts/quiz/quiz";
import type { Ask } from "../../platform/engine/ask";
import { readersReadings } from "../../platform/storage/readings";
import type { Store } from "../../platform/storage/store";
import type { Surroundings } from "../../platform/surroundings";
import {
  countAnswer,
  lastTopic,
  type Progress,
  readProgress,
  saveTopic,
  standingIn,
  type Topic,
  troubleWithProgress,
} from "./progress";

/** So many of the latest positions are not dealt again. */
const POSITIONS_REMEMBERED = 50;

export interface TrainerState extends State {
  /** This tab's own. Storage has the one that was last used, for the next visit. */
  topic: Topic;
  progress: Progress;
  trouble: string | null;
  quiz: Quiz | null;
  /** For the next deal. Neighbouring seeds share a game, which saves the engine time. */
  seed: number;
  seen: string[];
}

const stored = (store: Store) => ({ progress: readProgress(store), trouble: troubleWithProgress(store) });

export class TrainerController extends Controller<TrainerState> {
  constructor(surroundings: Surroundings) {
    const { progress, trouble } = stored(surroundings.store);
    super(surroundings, {
      topic: lastTopic(progress),
      progress,
      trouble,
      quiz: null,
      seed: surroundings.chance.seed(),
      seen: [],
    });
  }

  override get isWorthKeeping(): boolean {
    return this.state.quiz !== null;
  }

  protected override catchUp({ quiz }: TrainerState): Partial<TrainerState> {
    const { store } = this.surroundings;
    return { ...stored(store), quiz: quiz && underReadings(quiz, readersReadings(store)) };
  }

  protected override async followUp(state: TrainerState, ask: Ask): Promise<Partial<TrainerState> | null> {
    return state.quiz ? null : this.#dealt(state, ask);
  }

  async #dealt({ topic, seed, seen }: TrainerState, ask: Ask): Promise<Partial<TrainerState>> {
    const { store } = this.surroundings;
    const { level } = standingIn(readProgress(store), topic);
    const exercise = await ask("exercises.deal", { topic, level, seed, seen });
    return {
      topic,
      quiz: newQuiz(exercise, readersReadings(store)),
      seed: seed + 1,
      seen: [...seen, exercise.position].slice(-POSITIONS_REMEMBERED),
    };
  }

  deal(): void {
    this.act((state, ask) => this.#dealt(state, ask));
  }

  chooseTopic(topic: Topic): void {
    saveTopic(this.surroundings.store, topic);
    this.act((state, ask) => this.#dealt({ ...state, topic }, ask));
  }

  onBoard(event: BoardEvent): void {
    this.onQuiz({ kind: "board", event });
  }

  /** An event is meant for the exercise that was on the screen. If another has been dealt since, it is dropped. */
  readonly onQuiz = (event: QuizEvent): void => {
    const meant = this.state.quiz?.exercise;
    this.act(async ({ quiz: before, topic }, ask) => {
      if (!before || before.exercise !== meant) return {};
      const quiz = await afterQuizEvent(before, event, ask);
      if (before.firstWasRight === null && quiz.firstWasRight !== null)
        countAnswer(this.surroundings.store, topic, quiz.firstWasRight);
      return { quiz };
    });
  };
}
