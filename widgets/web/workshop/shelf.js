/** « Mes jeux »: the inventions that this device keeps, beside the one on the desk. Each is the fields of its file. */
import { button, download, h } from "../shared/dom.js";
import { KEYS, recall, remember } from "../shared/storage.js";
import { closeDialog, openDialog } from "../table/dialog.js";
import { frame, strongButton } from "./bench.js";

const ADVICE =
  "Un navigateur peut tout oublier, par exemple sur un iPad après une semaine sans visite. " +
  "Pour garder un jeu longtemps, touche «\u00a0Enregistrer\u00a0»\u00a0: il devient un fichier.";

const essence = ({ name, recipe, card }) => JSON.stringify([name, recipe, card]);
export const isSameGame = (one, other) => essence(one) === essence(other);
export const titleOf = ({ name }) => `«\u00a0${`${name}`.trim() || "Mon jeu"}\u00a0»`;

function shelved() {
  const games = recall(KEYS.shelf);
  return Array.isArray(games) ? games.filter(Boolean) : [];
}

const allBut = (game) => shelved().filter((other) => !isSameGame(other, game));

/** Gives false if the browser has no room for it. */
export const shelve = (game) => remember(KEYS.shelf, [game, ...allBut(game)]);
export const unshelve = (game) => shelved().some((other) => isSameGame(other, game)) && remember(KEYS.shelf, allBut(game));

export function saveInvention(game) {
  const letters = `${game.name}`.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  download(`jeu-${letters.match(/[a-z0-9]+/g)?.join("-") ?? "invente"}.json`, "application/json", JSON.stringify(game, null, 1));
}

/** `desk.take(game)` puts one on the desk. */
export function showShelf(host, desk) {
  function card(game) {
    const [picture, isOnDesk] = [frame(), game === desk.fields()];
    desk.ask("overview", { file: JSON.stringify(game) }).then((view) => picture.show(view.picture));
    const open = () => {
      closeDialog(host);
      if (!isOnDesk) desk.take(game);
    };
    const remove = () => {
      if (!confirm(`Supprimer ${titleOf(game)} de cet appareil\u202f?`)) return;
      if (isOnDesk) desk.discard();
      unshelve(game);
      showShelf(host, desk);
    };
    const actions = h("div", { class: "jeux-row" }, button("Enregistrer", () => saveInvention(game)), button("Supprimer", remove));
    const title = h("h3", {}, `${game.name}`.trim() || "Mon jeu");
    return h("li", {}, title, picture.element, strongButton(isOnDesk ? "Continuer" : "Reprendre", open), actions);
  }

  const games = [...(desk.holdsWork() ? [desk.fields()] : []), ...allBut(desk.fields())];
  const words = games.length ? ADVICE : "Les jeux inventés sur cet appareil se rangeront ici.";
  openDialog(host, "Mes jeux", h("p", {}, words), h("ul", { class: "jeux-shelf" }, games.map(card))).classList.add("jeux-broad");
}
