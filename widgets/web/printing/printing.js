/** « Imprimer »: which sheets, for which year, in which colours. */
import { h, STRONG } from "../shared/dom.js";
import { field, form, menuOf, select, settingFields } from "../shared/forms.js";
import { isFailure } from "../shared/line.js";
import { openReply } from "../table/dialog.js";
import { pdfOffer } from "./pdf.js";

/** @import { PrintOffer, Settings } from "../shared/protocol.ts" */
/** @import { Table } from "../table/types.ts" */

const WITH_CODE = "Les fiches portent un QR code, pour jouer à la maison.";
const CROWDED = " Il ouvrira le jeu habituel\u00a0: ces réglages, ou ces mots, sont trop longs pour y tenir.";
const WITHOUT_CODE = "Les fiches n’auront pas de QR code\u00a0: cette page ne s’ouvre que sur cet ordinateur.";

/** @param {Table} table @param {PrintOffer & Settings} offer */
function printingForm({ send }, { parts, years, year, site, crowded, settings }) {
  const looks = settingFields(settings.filter((setting) => setting.dress));
  const boxes = parts.map(([name]) => h("input", { type: "checkbox", checked: true, name }));
  const level = select([["", "Plusieurs niveaux"], ...menuOf(years)], year);
  const number = h("input", { type: "text", inputmode: "numeric", value: 1, maxlength: 16 });
  const pdf = pdfOffer();
  const print = () => {
    const chosen = boxes.filter((box) => box.checked).map((box) => box.name);
    pdf.offer(send("print", { parts: chosen, year: level.value, number: number.value, looks: looks.entries() }));
  };
  const hasExercises = parts.some(([name]) => name === "exercices");
  const rows = [
    ...parts.map(([, label], index) => field(label, boxes[index])),
    hasExercises && field("Niveau des exercices", level),
    hasExercises && field("Numéro de la fiche", number, "Change-le pour d’autres exercices."),
    ...looks.rows,
  ];
  const code = site !== null && h("p", {}, site ? WITH_CODE : WITHOUT_CODE, site && crowded && CROWDED);
  return form(print, rows, code, h("button", STRONG, "Créer le PDF"), pdf.element);
}

/** @param {Table} table */
export async function showPrinting(table) {
  const [offer, settings] = await Promise.all([table.send("printing"), table.send("settings")]);
  const reply = isFailure(offer) ? offer : isFailure(settings) ? settings : { ...offer, ...settings };
  openReply(table.host, "Imprimer", reply, (both) => printingForm(table, both));
}
