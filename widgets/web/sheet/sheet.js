/** The score sheet: names, keys to enter what happened, tables and a chart. It lives in the browser's storage. */
import { barChart } from "../shared/chart.js";
import { button, claim, download, fill, h, setText } from "../shared/dom.js";
import { connect, isFailure } from "../shared/line.js";
import { KEYS, keep } from "../shared/storage.js";
import { sure } from "../shared/sure.js";
import { takeTurns } from "../shared/turns.js";
import { unsavedWarning } from "../shared/unsaved.js";
import { keyRows, pressedKeys } from "./keys.js";
import { stopwatch } from "./stopwatch.js";

/** @import { SheetPage, SheetPresenter, Worked } from "../shared/protocol.ts" */
/** @import { Line, View } from "../shared/types.ts" */
/**
 * @typedef {object} Sheet
 * @property {number} format
 * @property {string[]} names
 * @property {string[][]} entries
 * @property {Worked["options"]} [options]
 * @property {Sheet | null} [cleared] What « Nouvelle feuille » took away, until the next entry.
 */

const FEWEST = 2;

/** @param {SheetPage["grids"][number]} grid */
function gridTable([title, header, rows]) {
  const headings = header.map((text) => h("th", { scope: "col" }, text));
  const lines = rows.map((row) => {
    const cells = row.map((cell, at) => (at ? h("td", {}, `${cell}`) : h("th", { scope: "row" }, `${cell}`)));
    return h("tr", {}, cells);
  });
  return h("table", {}, h("caption", {}, title), h("thead", {}, h("tr", {}, headings)), h("tbody", {}, lines));
}

/** All that the presenter needs of it. @param {Sheet} sheet */
const termsOf = ({ names, entries, options }) => ({ names, entries, options });

/** @param {View} view */
function render({ model, el, signal }) {
  /** @type {Line<SheetPresenter>} */
  const { send, state, follow } = connect(model, el);
  const { slug, names: defaults, player, timed, longestName } = state();
  const blank = { format: 1, names: defaults.slice(0, FEWEST), entries: [] };
  /** @type {(kept: Sheet | null) => Sheet} */
  const orBlank = (kept) => (Array.isArray(kept?.names) && Array.isArray(kept.entries) ? kept : blank);
  const warning = unsavedWarning("cette feuille", save);
  /** @type {(isSafe: boolean) => void} */
  const report = (isSafe) => warning.report(isSafe || !sheet.entries.length);
  const memory = keep(KEYS.sheet(slug), { follow: takeOver, report, signal });
  let sheet = orBlank(memory.found);
  const inTurn = takeTurns(); // each quick tap is taken on the sheet that the last one left

  const [people, body] = [h("div", { class: "jeux-row" }), h("div", { class: "jeux-sheet-body" })];
  const problem = h("p", { role: "alert" });

  /** @param {string} error */
  function complain(error) {
    setText(problem, error);
    problem.dataset.tone = error && "refusal";
  }

  async function save() {
    const reply = await inTurn(() => send("export", termsOf(sheet)));
    if (isFailure(reply)) complain(reply.error);
    else download(`feuille-${slug}.csv`, "text/csv", reply.csv);
  }

  /**
   * With no `changed`, the sheet is only shown again.
   * @param {() => Partial<Sheet> | null | undefined} [changed] @param {string[]} [entry]
   */
  function change(changed, entry) {
    inTurn(async () => {
      memory.catchUp();
      const [before, next] = [sheet, { ...sheet, ...changed?.() }];
      const reply = await send("page", { ...termsOf(next), entry });
      complain(isFailure(reply) ? reply.error : "");
      if (isFailure(reply) || sheet !== before) return;
      const { page, names, options } = reply;
      sheet = { ...next, names, options, entries: entry ? [...next.entries, entry] : next.entries };
      if (!changed || memory.write(sheet)) show(page, sheet.entries.length === before.entries.length);
    });
  }

  /** @param {Sheet | null} kept */
  function takeOver(kept) {
    sheet = orBlank(kept);
    delete people.dataset.shape;
    change();
  }

  function showPeople() {
    const fields = () => [...people.querySelectorAll("input")];
    const typed = () => fields().map((field) => field.value.trim());
    /** @param {string[]} names */
    const rename = (names) => change(() => ({ names }));
    const isOpen = !sheet.entries.length;
    const shape = `${sheet.names.length} ${isOpen}`;
    if (people.dataset.shape === shape) {
      for (const [at, field] of fields().entries()) if (field !== document.activeElement) field.value = sheet.names[at];
      return;
    }
    people.dataset.shape = shape;
    const attributes = { type: "text", maxlength: longestName, onchange: () => rename(typed()) };
    const add = () => rename([...typed(), sure(defaults.find((name) => !typed().includes(name)))]);
    fill(
      people,
      sheet.names.map((value, at) => h("input", { ...attributes, value, "aria-label": `${player} ${at + 1}` })),
      button("Ajouter", add, { hidden: !isOpen || sheet.names.length >= defaults.length }),
      button("Enlever", () => rename(typed().slice(0, -1)), { hidden: !isOpen || sheet.names.length <= FEWEST }),
    );
  }

  /** @param {SheetPage} page @param {boolean} keepsKeys */
  function show({ prompt, keys, grids, chart }, keepsKeys) {
    const buttons = () => [...body.querySelectorAll("button")];
    const focused = buttons().find((key) => key === document.activeElement);
    showPeople();
    fill(
      body,
      h("p", { class: "jeux-sheet-prompt" }, prompt),
      keyRows(keys, keepsKeys ? pressedKeys(body) : [], (entry) => change(() => ({ cleared: null }), entry)),
      problem,
      h("div", { class: "jeux-results" }, grids.map(gridTable), barChart(...chart)),
    );
    const heir = buttons().find((key) => key.value === focused?.value);
    heir?.focus();
  }

  const undo = () => change(() => (sheet.entries.length ? { entries: sheet.entries.slice(0, -1) } : sheet.cleared));
  const clear = () => change(() => ({ entries: [], cleared: sheet.entries.length ? sheet : sheet.cleared }));

  const tools = [
    button("Annuler la dernière note", undo),
    button("Nouvelle feuille", clear),
    button("Télécharger (CSV)", save),
  ];
  el.classList.add("jeux", "jeux-sheet");
  el.append(
    people,
    timed ? stopwatch(slug, signal) : "",
    body,
    warning.element,
    h("div", { class: "jeux-row" }, tools),
  );
  body.append(problem);
  claim(el);
  follow(() => change());
}

export default { render };
