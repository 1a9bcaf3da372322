/** « Plus »: all that a pupil does not need at every turn. */
import { showPrinting } from "../printing/printing.js";
import { button, list } from "../shared/dom.js";
import { isFailure } from "../shared/line.js";
import { isDashboard } from "../shared/page.js";
import { wipe } from "../shared/storage.js";
import { commandsIn } from "./commands.js";
import { closeDialog, openDialog } from "./dialog.js";
import { saveMatch } from "./memory.js";
import { showDescription, showMoves, showReading, showSettings } from "./panels.js";
import { projectionLabel, toggleProjection } from "./projection.js";
import { showShare } from "./share.js";
import { showWords } from "./words.js";

/** @import { Table } from "./types.ts" */

/** @param {Table} table */
export function showMenu(table) {
  const { host, send, state, picker } = table;
  const { players, finds, teacher, study, words, offers, together } = state();
  /** @param {string} label @param {(table: Table) => void} act */
  const item = (label, act) =>
    button(label, () => {
      closeDialog(host);
      act(table);
    });
  const isFree = !together || (together.kind === "friendly" && together.seated);
  const challenge = study && item("Défi", () => send("challenges"));
  const items = [
    ...commandsIn(table).others.map(({ name, label, act }) =>
      item(name === "players" ? "Qui joue\u202f?" : label, act),
    ),
    offers.includes("settings") && isFree && item("Réglages", showSettings),
    words && item("Mots de la semaine", () => showWords(table, words)),
    item("Liste des coups", showMoves),
    challenge,
    players.length > 1 && isFree && item("Revanche, avec le même départ", () => send("rematch")),
    finds && item("Vider mon carnet", () => send("forget")),
    offers.includes("print") && item("Imprimer", showPrinting),
    offers.includes("file") && item("Enregistrer la partie", saveMatch),
    offers.includes("file") && item("Ouvrir une partie", () => picker.click()),
    offers.includes("link") && item(teacher ? "Créer le lien de la classe" : "Partager le lien", showShare),
    item(projectionLabel(table), toggleProjection),
    item("Lecture", showReading),
    item("Décrire le plateau", showDescription),
    isDashboard() && item("Effacer pour le groupe suivant", wipe),
  ];
  if (challenge) offerIfAny(challenge, table);
  openDialog(host, "Plus", list("ul", items, { class: "jeux-list" }));
}

/**
 * The presenter may have to search, and the menu opens without waiting for it.
 * @param {HTMLButtonElement} challenge @param {Table} table
 */
async function offerIfAny(challenge, { send }) {
  challenge.disabled = true;
  const reply = await send("lengths");
  if (isFailure(reply)) challenge.textContent = "Pas de défi pour le moment";
  else if (reply.lengths.length) challenge.disabled = false;
  else challenge.textContent = "Pas de défi avec ces réglages";
}
