/** A rule's footnote. Its state is kept so that Back, from a source that it cites, finds it still open. */
import { Controller, type State } from "../../framework/controller";
import type { Surroundings } from "../../platform/surroundings";

export interface FootnoteState extends State {
  isOpen: boolean;
}

export class FootnoteController extends Controller<FootnoteState> {
  constructor(surroundings: Surroundings, isOpen: boolean) {
    super(surroundings, { isOpen, message: null });
  }

  toggled(isOpen: boolean): void {
    this.actNow({ isOpen });
  }
}
