/** Pupils by objective. A pupil's name opens what can be done about her. */
import { button, h, OPENS } from "../../shared/dom.js";
import { field } from "../../shared/forms.js";
import { LONGEST_NAME } from "../../shared/protocol.ts";
import { openDialog } from "../../table/dialog.js";
import { closingForm } from "../../table/panels.js";
import { told } from "../activity.js";

/** @import { Grid, Mastery, PupilRow } from "../../shared/protocol.ts" */
/** @import { Send } from "./results.js" */

/** @param {PupilRow} row */
const called = ({ number, name }) => (name ? `${number}. ${name}` : `N°\u00a0${number}`);

/** @param {PupilRow} row @param {Send} send */
function showPupil(row, send) {
  const [pupil, name] = [row.number, h("input", { type: "text", value: row.name, maxlength: LONGEST_NAME })];
  const erase = () => {
    if (!confirm(`Effacer le prénom et tous les résultats de «\u00a0${called(row)}\u00a0»\u202f? C’est définitif.`))
      return;
    dialog.close();
    told(send("erase", { pupil }));
  };
  const renaming = closingForm([field("Prénom", name)], "Enregistrer", () =>
    send("rename", { pupil, name: name.value }),
  );
  const dialog = openDialog(document.body, called(row), renaming, h("p", {}, button("Effacer cet élève", erase)));
}

/** @param {Mastery | null} cell */
const cellOf = (cell) => h("td", { "data-level": cell && `${cell.level}`, title: cell?.grounds }, cell?.words);

/** @param {Grid} grid @param {Send} send */
export function gridTable({ objectives, rows }, send) {
  const labels = objectives.length ? objectives : ["Les objectifs apparaîtront ici dès la première réponse."];
  const header = h(
    "tr",
    {},
    ["Élève", ...labels].map((label) => h("th", { scope: "col" }, label)),
  );
  /** @param {PupilRow} row */
  const line = (row) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        button(called(row), () => showPupil(row, send), OPENS),
      ),
      row.cells.map(cellOf),
    );
  return h("table", {}, h("thead", {}, header), h("tbody", {}, rows.map(line)));
}
