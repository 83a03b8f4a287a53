/** `<toccat-lesson>`: the head of a lesson's page. It shows one of the page's tasks at a time. */
import { html, type Markup } from "../../framework/html";
import { type Drawing, type Props, Widget } from "../../framework/widget";
import { isDone } from "../../platform/storage/course";
import { notice } from "../../ui/notes";
import { LessonController, type LessonState } from "./controller";

function stepView({ tasks, current, progress }: LessonState, task: string): Markup {
  const number = tasks.indexOf(task) + 1;
  const done = isDone(progress[task]);
  const label = done ? `Task ${number} of ${tasks.length}, done` : `Task ${number} of ${tasks.length}`;
  return html`<a href="#${task}" aria-label=${label}
    aria-current=${task === current ? "step" : "false"} ?data-done=${done}>${done ? "✓" : number}</a>`;
}

export class LessonHead extends Widget<LessonController> {
  protected override readonly needsEngine = false;
  #shown: string | undefined;

  protected createController(): LessonController {
    return new LessonController(this.surroundings, this.getAttribute("tasks")?.split(" ") ?? []);
  }

  protected view({ state, controller }: Props<LessonController>): Drawing {
    const exit = document.querySelector(`#${state.current} .tc-exits a`)?.getAttribute("href");
    return {
      areas: {
        steps: html`${state.tasks.map((task) => stepView(state, task))}
          <a class="tc-skip" href=${exit ?? ""} aria-label="Skip this task"
            @click=${() => controller.noteSkipped()}>Skip</a>`,
        live: notice(state.trouble),
      },
    };
  }

  protected override decorate(): void {
    const { tasks, current } = this.controller.state;
    if (current === this.#shown) return;
    for (const task of tasks)
      document.getElementById(task)?.toggleAttribute("data-current", task === current);
    if (this.#shown) {
      this.scrollIntoView({ block: "nearest" });
      document.querySelector<HTMLElement>(`#${current} .tc-brief`)?.focus({ preventScroll: true });
    }
    this.#shown = current;
  }
}
