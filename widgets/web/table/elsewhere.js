/** In a class, a pupil never typed the link under which she left a match, so the game's plain page leads back to it. */
import { button, h, STRONG } from "../shared/dom.js";
import { isInClass, isReloaded, linkParameters } from "../shared/page.js";
import { askToResume, KEYS, matchKeysUnder } from "../shared/storage.js";

/** @import { Identity } from "../shared/protocol.ts" */

/** A card to lay on the board, if there is such a match and none here. @param {Identity} identity */
export function leftElsewhere({ identity }) {
  const here = KEYS.match(`${identity}:`);
  const keys = isInClass() && !`${linkParameters()}` && !isReloaded() ? matchKeysUnder(here) : [];
  if (!keys.length || keys.includes(here)) return "";
  const resume = () => {
    askToResume();
    location.search = keys[0].slice(here.length);
  };
  const words = h("p", {}, "Tu as commencé une partie avec d’autres réglages. Veux-tu la continuer\u202f?");
  const actions = [button("Reprendre", resume, STRONG), button("Nouvelle partie", () => card.remove())];
  const card = h("div", { class: "jeux-offer jeux-card" }, words, actions);
  return card;
}
