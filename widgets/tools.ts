/** The elements that have a page to themselves. Only those pages fetch this part of the script. */
import { Embed } from "./embed/element";
import { MatchPage } from "./match/element";
import { Referee } from "./referee/element";
import { School } from "./school/element";

export const TOOLS = { embed: Embed, match: MatchPage, referee: Referee, school: School };
