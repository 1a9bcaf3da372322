/** « Mes jeux »: the inventions that this device keeps, beside the one on the desk. Each is the fields of its file. */
import { button, download, h, list, STRONG } from "../shared/dom.js";
import { plainLetters } from "../shared/letters.js";
import { isFailure } from "../shared/line.js";
import { KEYS, recall, remember } from "../shared/storage.js";
import { closeDialog, openDialog } from "../table/dialog.js";
import { frame } from "./bench.js";

/** @import { Fields } from "../shared/protocol.ts" */
/** @import { Desk } from "./desk.js" */
/** @import { Bench, DeskPresenter } from "./types.ts" */

const ADVICE =
  "Un navigateur peut tout oublier, par exemple sur un iPad après une semaine sans visite. " +
  "Pour garder un jeu longtemps, touche «\u00a0Enregistrer\u00a0»\u00a0: il devient un fichier.";

/** @param {Fields} game */
const essence = ({ name, recipe, card }) => JSON.stringify([name, recipe, card]);
/** @param {Fields} one @param {Fields} other */
export const isSameGame = (one, other) => essence(one) === essence(other);
/** @param {Fields} game */
const nameOf = ({ name }) => `${name}`.trim() || "Mon jeu";
/** @param {Fields} game */
export const titleOf = (game) => `«\u00a0${nameOf(game)}\u00a0»`;

function shelved() {
  /** @type {Fields[] | null} */
  const games = recall(KEYS.shelf);
  return Array.isArray(games) ? games.filter(Boolean) : [];
}

/** @param {Fields} game */
const allBut = (game) => shelved().filter((other) => !isSameGame(other, game));

/** Gives false if the browser has no room for it. @param {Fields} game */
export const shelve = (game) => remember(KEYS.shelf, [game, ...allBut(game)]);
/** @param {Fields} game */
export const unshelve = (game) =>
  shelved().some((other) => isSameGame(other, game)) && remember(KEYS.shelf, allBut(game));

/** @param {Fields} game */
export function saveInvention(game) {
  const words = plainLetters(`${game.name}`).match(/[a-z0-9]+/g) ?? ["invente"];
  download(`jeu-${words.join("-")}.json`, "application/json", JSON.stringify(game, null, 1));
}

/** @param {Bench<DeskPresenter>} bench @param {Desk} desk */
export function showShelf(bench, desk) {
  const { host, send } = bench;

  /** @param {Fields} game */
  function card(game) {
    const [picture, isOnDesk] = [frame(), game === desk.fields()];
    send("overview", { file: JSON.stringify(game) }).then((view) => isFailure(view) || picture.show(view.picture));
    const open = () => {
      closeDialog(host);
      if (!isOnDesk) desk.take(game);
    };
    const remove = () => {
      if (!confirm(`Supprimer ${titleOf(game)} de cet appareil\u202f?`)) return;
      if (isOnDesk) desk.discard();
      unshelve(game);
      showShelf(bench, desk);
    };
    const save = () => saveInvention(game);
    return [
      h("h3", {}, nameOf(game)),
      picture.element,
      button(isOnDesk ? "Continuer" : "Reprendre", open, STRONG),
      h("div", { class: "jeux-row" }, button("Enregistrer", save), button("Supprimer", remove)),
    ];
  }

  const games = [...(desk.holdsWork() ? [desk.fields()] : []), ...allBut(desk.fields())];
  const words = games.length ? ADVICE : "Les jeux inventés sur cet appareil se rangeront ici.";
  const cards = list("ul", games.map(card), { class: "jeux-shelf" });
  openDialog(host, "Mes jeux", h("p", {}, words), cards).classList.add("jeux-broad");
}
