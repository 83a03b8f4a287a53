/** `<toccat-embed>`: the board of a referee's link, for a frame in another site. */
import { html } from "lit-html";
import { BoardWidget } from "../board/widget";
import { pageUrl, site } from "../site";
import { Turn } from "../turn/turn";
import { button, type View } from "../views";

export class Embed extends BoardWidget {
  readonly #turn = new Turn(this);

  protected override async prepare(): Promise<void> {
    const turn = this.#turn;
    if (location.hash) {
      const link = await this.ask("referee.read_link", { text: location.hash });
      turn.view = link.view;
      turn.ownReadings = link.readings;
      turn.expect(link.position, link.throw);
      await turn.open();
      if (link.play) await turn.mover.type(link.play);
    } else {
      turn.expect(this.getAttribute("position") ?? "", "");
      await turn.open();
    }
  }

  protected parts(): Record<string, View> {
    const turn = this.#turn;
    // Until the link has been read, the picture is the opening position, which would mislead.
    this.toggleAttribute("unread", !turn.position);
    return {
      controls: html`${turn.diceView()}${button("Reset", () => this.interrupt(() => this.prepare()))}`,
      live: html`${this.status(html`${turn.verdictView()}${turn.costView()}`)}${turn.tabsView()}
        <p class="tc-links"><a href="${pageUrl(site.pages.referee ?? "")}${location.hash}">Open in the Toccategli rulebook</a></p>`,
    };
  }
}
