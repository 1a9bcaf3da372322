/** « Plus »: all that a pupil does not need at every turn. */
import { showPrinting } from "../printing/printing.js";
import { button, h } from "../shared/dom.js";
import { isDashboard } from "../shared/page.js";
import { wipe } from "../shared/storage.js";
import { closeDialog, openDialog } from "./dialog.js";
import { saveMatch } from "./memory.js";
import { showDescription, showMoves, showSettings, showShare } from "./panels.js";
import { showWords } from "./words.js";

export function showMenu(table) {
  const { host, send, state } = table;
  const { players, finds, teacher, study, words, catalogued } = state();
  const items = [
    catalogued && ["Réglages", showSettings],
    words && ["Mots de la semaine", showWords],
    ["Liste des coups", showMoves],
    study && ["Défi", () => send("challenges"), offerIfAny],
    players.length > 1 && ["Revanche, avec le même départ", () => send("rematch")],
    finds && ["Vider mon carnet", () => send("forget")],
    catalogued && ["Imprimer", showPrinting],
    catalogued && ["Enregistrer la partie", saveMatch],
    catalogued && ["Ouvrir une partie", ({ picker }) => picker.click()],
    catalogued && [teacher ? "Créer le lien de la classe" : "Partager le lien", showShare],
    [isProjected(table) ? "Quitter le plein écran" : "Plein écran", toggleProjection],
    ["Décrire le plateau", showDescription],
    isDashboard() && ["Effacer pour le groupe suivant", wipe],
  ];
  const rows = items.filter(Boolean).map(([label, act, prepare]) => {
    const choose = () => {
      closeDialog(host);
      act(table);
    };
    const item = button(label, choose);
    prepare?.(item, table);
    return h("li", {}, item);
  });
  openDialog(host, "Plus", h("ul", { class: "jeux-list" }, rows));
}

/** The kernel may have to search, and the menu opens without waiting for it. */
async function offerIfAny(item, { send }) {
  item.disabled = true;
  if ((await send("lengths")).lengths?.length) item.disabled = false;
  else item.textContent = "Pas de défi avec ces réglages";
}

const isProjected = ({ host }) => host.closest(".jeux-table").hasAttribute("data-projected");

/** The table fills the window in any case; the window fills the screen where the browser allows it. */
function toggleProjection({ host }) {
  const root = host.closest(".jeux-table");
  root.onfullscreenchange = () => root.toggleAttribute("data-projected", document.fullscreenElement === root);
  if (root.toggleAttribute("data-projected")) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}
