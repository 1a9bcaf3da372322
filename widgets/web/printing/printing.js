/** « Imprimer »: which sheets, for which year, in which colours. */
import { h } from "../shared/dom.js";
import { field, select, settingFields } from "../shared/forms.js";
import { openDialog } from "../table/dialog.js";
import { pdfOffer } from "./pdf.js";

const WITH_CODE = "Les fiches portent un QR code, pour jouer à la maison.";
const WITHOUT_CODE = "Les fiches n’auront pas de QR code\u00a0: cette page ne s’ouvre que sur cet ordinateur.";

export async function showPrinting({ host, send }) {
  const { parts, years, year, site } = await send("printing");
  const looks = settingFields((await send("settings")).settings.filter((setting) => setting.dress));
  const boxes = parts.map(([name]) => h("input", { type: "checkbox", checked: true, name }));
  const level = select([["", "Plusieurs niveaux"], ...years.map((each) => [each, each])], year);
  const number = h("input", { type: "text", inputmode: "numeric", value: 1, maxlength: 16 });
  const pdf = pdfOffer();
  const onsubmit = (event) => {
    event.preventDefault();
    const chosen = boxes.filter((box) => box.checked).map((box) => box.name);
    pdf.offer(send("print", { parts: chosen, year: level.value, number: number.value, looks: looks.entries() }));
    pdf.element.scrollIntoView({ block: "nearest" });
  };
  const rows = [
    ...parts.map(([, label], index) => field(label, boxes[index])),
    field("Niveau des exercices", level),
    field("Numéro de la fiche", number, "Change-le pour d’autres exercices."),
    ...looks.rows,
  ];
  const confirm = h("button", { class: "jeux-button jeux-strong" }, "Créer le PDF");
  openDialog(host, "Imprimer", h("form", { onsubmit }, rows, site !== null && h("p", {}, site ? WITH_CODE : WITHOUT_CODE), confirm, pdf.element));
}
