/** `<toccat-embed>`: the board of a referee's link, for a frame in another site. */
import { type BoardDrawing, BoardWidget } from "../board/widget";
import { button } from "../core/controls";
import { html, nothing } from "../core/html";
import { paragraph } from "../core/notes";
import { refereeAddress } from "../core/site";
import type { Surroundings } from "../core/surroundings";
import type { Props } from "../core/widget";
import { findingsView, readingsInWords, rulingView } from "../referee/ruling-view";
import { conditionsOf, linkOf, shownPicture } from "../referee/shown";
import { diceView, tabsView } from "../turn/view";
import { EmbedController } from "./controller";

export class Embed extends BoardWidget<EmbedController> {
  protected override readonly followsAddress = true;

  protected createController(surroundings: Surroundings): EmbedController {
    return new EmbedController(surroundings);
  }

  protected view(props: Props<EmbedController>): BoardDrawing {
    const { state, controller } = props;
    const { shown } = state;
    const turn = shown?.mode === "judge" ? shown.turn : null;
    const readings = shown && `Judged by ${readingsInWords(conditionsOf(shown).readings)}.`;
    const link = shown ? linkOf(shown) : (state.address ?? "");
    return {
      board: shown ? shownPicture(shown) : { scene: null },
      // Until the link has been read, the picture is the opening position, which would mislead.
      attributes: { unread: !shown },
      areas: {
        said: rulingView(props, shown),
        controls: turn
          ? html`${diceView(turn, controller.onTurn)}${button("Reset", () => controller.reset())}`
          : nothing,
        live: html`${readings ? paragraph(readings, "tc-aside") : nothing}${findingsView(shown)}
          ${turn ? tabsView(turn, controller.onTurn) : nothing}
          <p class="tc-links"><a href=${refereeAddress(link)}>Open in the Toccategli rulebook</a></p>`,
      },
    };
  }
}
