/** `<toccat-embed>`: the board of a referee's link, for a frame in another site. */

import { html, nothing } from "../../framework/html";
import type { Props } from "../../framework/widget";
import { type BoardDrawing, BoardWidget } from "../../parts/board/widget";
import { diceView, tabsView } from "../../parts/turn/view";
import { refereeAddress } from "../../platform/site";
import type { Surroundings } from "../../platform/surroundings";
import { button } from "../../ui/controls";
import { paragraph } from "../../ui/notes";
import { findingsView, readingsInWords, rulingView } from "../referee/ruling-view";
import { conditionsOf, linkOf, shownPicture } from "../referee/shown";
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
