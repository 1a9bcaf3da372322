/** « Bilan »: the class's list, and its grid. */

import { pdfOffer } from "../../printing/pdf.js";
import { whenChanged } from "../../shared/changes.js";
import { button, download, fill, h, OPENS, STRONG, setText } from "../../shared/dom.js";
import { field, form, select } from "../../shared/forms.js";
import { connect, isFailure } from "../../shared/line.js";
import { LONGEST_SENTENCE } from "../../shared/protocol.ts";
import { sleep } from "../../shared/sleep.js";
import { takeTurns } from "../../shared/turns.js";
import { openDialog, openReply } from "../../table/dialog.js";
import { followWall, part, told } from "../activity.js";
import { join } from "../join.js";
import { ticketButton } from "./desk.js";
import { gridTable } from "./grid.js";
import { rosterForm } from "./roster.js";

/** @import { ResultsPagePresenter } from "../../shared/protocol.ts" */
/** @import { Line, Model } from "../../shared/types.ts" */
/** @typedef {Line<ResultsPagePresenter>["send"]} Send */

const BREATH = 700; // milliseconds between two grids, while answers keep coming
const LEAD =
  "Le bilan montre, pour chaque élève et chaque objectif, ce qui est réussi sans aide, avec aide, ou pas encore. Sur les tablettes, chacun touche son numéro\u00a0; ses réponses sont alors gardées sur cet ordinateur, d’une séance à l’autre. Ce sont des données personnelles\u00a0: parlez-en à votre direction.";
const ERASE = "Effacer tous les prénoms et tous les résultats\u202f? C’est définitif.";

/** @param {Send} send */
async function showSouvenirs(send) {
  openReply(document.body, "Une demi-page par élève", await send("souvenir_offer"), ({ pupils, sentence }) => {
    const [text, pdf] = [h("textarea", { rows: 3, maxlength: LONGEST_SENTENCE, placeholder: sentence }), pdfOffer("")];
    const row = field(
      "La phrase à retenir",
      text,
      sentence
        ? "Si vous n’écrivez rien, chacun a celle de son jeu."
        : "Si vous n’écrivez rien, il y aura des lignes pour la copier.",
    );
    row.toggleAttribute("data-stacked", true);
    const who =
      pupils > 1 ? `${pupils} élèves en ont un` : pupils ? "Un seul élève en a un" : "Aucun élève n’en a encore";
    const lead = h("p", {}, `Chacun complète «\u00a0J’ai remarqué que…\u00a0» à côté de son dernier plateau. ${who}.`);
    return form(
      () => pdf.offer(send("souvenirs", { sentence: text.value })),
      lead,
      row,
      h("p", {}, h("button", STRONG, "Imprimer")),
      pdf.element,
    );
  });
}

/** @param {Model} model */
function show(model) {
  /** @type {Line<ResultsPagePresenter>} */
  const line = connect(model, document.body);
  const { send, state, follow } = line;
  const periods = select(
    [
      ["year", "Toutes les séances"],
      ["day", "Aujourd’hui"],
    ],
    "year",
    { "aria-label": "Période" },
  );
  const period = () => /** @type {"year" | "day"} */ (periods.value);
  const [table, pdf, ticket, inTurn] = [
    h("div", { class: "jeux-mastery", tabindex: 0, role: "region", "aria-label": "Élèves et objectifs" }),
    pdfOffer(""),
    ticketButton(line, () => null),
    takeTurns(),
  ];
  const [warning, where] = [h("p", { "data-tone": "refusal", role: "alert" }), h("p", { class: "jeux-tip" })];
  const switching = button("", () => told(send("turn", { is_on: !state().recording })));
  /** @type {string[]} */
  let names = [];
  let drawn = "";

  const redraw = () =>
    inTurn(async () => {
      const wanted = `${state().edition} ${period()}`;
      if (wanted === drawn) return;
      drawn = wanted;
      const grid = await send("grid", { period: period() });
      if (isFailure(grid)) return;
      names = grid.rows.map(({ name }) => name);
      fill(table, gridTable(grid, send));
      await sleep(BREATH);
    });

  async function saveCsv() {
    const reply = send("csv", { period: period() });
    if (await told(reply)) download("bilan.csv", "text/csv", `${await reply}`);
  }

  const editList = () => {
    openDialog(document.body, "La liste de la classe", rosterForm(line, names, "Enregistrer"));
  };
  const tools = h(
    "div",
    { class: "jeux-row" },
    periods,
    button("Imprimer", () => pdf.offer(send("print", { period: period() }))),
    button("Télécharger (CSV)", saveCsv),
    button("Demi-pages des élèves", () => showSouvenirs(send), OPENS),
  );
  const keeping = h(
    "div",
    { class: "jeux-row" },
    button("La liste de la classe", editList, OPENS),
    switching,
    button("Tout effacer", () => confirm(ERASE) && told(send("erase_all"))),
  );
  const showPage = whenChanged((/** @type {boolean} */ hasClass) => {
    const start = h(
      "div",
      { class: "jeux-leaflet" },
      h("p", {}, LEAD),
      !hasClass && rosterForm(line, [], "Activer le bilan"),
    );
    fill(
      part("activity"),
      warning,
      hasClass ? [tools, pdf.element, table, h("p", { class: "jeux-tip" }, state().key), keeping, where] : start,
    );
  });
  periods.onchange = redraw;
  part("tools").append(ticket.element);

  follow((state) => {
    followWall(state);
    showPage(state.class_size > 0);
    ticket.update(state);
    ticket.element.hidden = !state.class_size;
    Object.assign(warning, { hidden: !state.warning, textContent: state.warning });
    setText(switching, state.recording ? "Suspendre le bilan" : "Réactiver le bilan");
    switching.classList.toggle("jeux-strong", !state.recording);
    setText(where, `Tout est gardé sur cet ordinateur, dans ${state.path}. Aucun prénom n’est envoyé aux tablettes.`);
    redraw();
  });
}

join({ root: "/classe/", shows: [show] });
