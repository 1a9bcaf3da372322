/** The score sheet: names, keys to enter what happened, tables and a chart. It lives in the browser's storage. */
import { barChart } from "../shared/chart.js";
import { button, claim, download, h, minutesAndSeconds, setText } from "../shared/dom.js";
import { connect } from "../shared/line.js";
import { KEYS, keep } from "../shared/storage.js";
import { unsavedWarning } from "../shared/unsaved.js";

const FEWEST = 2;

function gridTable([title, header, rows]) {
  const line = ([first, ...rest]) => h("tr", {}, h("th", { scope: "row" }, `${first}`), rest.map((cell) => h("td", {}, `${cell}`)));
  const head = h("tr", {}, header.map((text) => h("th", { scope: "col" }, text)));
  return h("table", {}, h("caption", {}, title), h("thead", {}, head), h("tbody", {}, rows.map(line)));
}

const pressedKeys = (element) => [...element.querySelectorAll("[aria-pressed=true]")].map((key) => key.value);

function keyRows(rows, enter) {
  const row = ([title, labels, choose]) => {
    const press = ({ currentTarget: key }) => {
      if (choose === "at once") return enter([key.value]);
      const wasDown = key.getAttribute("aria-pressed") === "true";
      if (choose === "one") for (const other of keys) other.setAttribute("aria-pressed", false);
      key.setAttribute("aria-pressed", !wasDown);
    };
    const keys = labels.map(([value, label]) => button(label, press, { value, "aria-pressed": choose !== "at once" && "false" }));
    return h("div", { class: "jeux-row", role: "group", "aria-label": title }, h("b", {}, title), keys);
  };
  const confirm = button("Noter", () => enter(pressedKeys(element)), { class: "jeux-button jeux-strong", value: "noter" });
  const element = h("div", { class: "jeux-keys" }, rows.map(row), rows.some((keys) => keys[2] !== "at once") && confirm);
  return element;
}

/** It keeps the moment at which it was started, so it runs on through a reload. */
function stopwatch(slug, signal) {
  let banked, since;
  const total = () => banked + (since && Date.now() - since);
  const time = h("b", { role: "timer" });
  const show = () => {
    setText(time, minutesAndSeconds(Math.floor(total() / 1000)));
    setText(toggle, since ? "Arrêter le chrono" : "Lancer le chrono");
  };
  const take = (kept) => {
    ({ banked = 0, since = 0 } = kept ?? {});
    show();
  };
  const { found, write } = keep(KEYS.stopwatch(slug), { follow: take, signal });
  const set = (kept) => write(kept) && take(kept);
  const toggle = button("", () => set({ banked: total(), since: since ? 0 : Date.now() }));
  const ticking = setInterval(show, 500);
  signal.addEventListener("abort", () => clearInterval(ticking));
  take(found);
  return h("div", { class: "jeux-row" }, time, toggle, button("Chrono à zéro", () => set({ banked: 0, since: 0 })));
}

function render({ model, el, signal }) {
  const { send, state, follow } = connect(model, el);
  const { slug, names: defaults, player, timed, longestName } = state();
  const blank = { format: 1, names: defaults.slice(0, FEWEST), entries: [] };
  const orBlank = (kept) => (Array.isArray(kept?.names) && Array.isArray(kept.entries) ? kept : blank);
  const save = async () => download(`feuille-${slug}.csv`, "text/csv", (await queue.then(() => send("export", sheet))).csv);
  const warning = unsavedWarning("cette feuille", save);
  const report = (isSafe) => warning.report(isSafe || !sheet.entries.length);
  const memory = keep(KEYS.sheet(slug), { follow: takeOver, report, signal });
  let sheet = orBlank(memory.found); // its `cleared` is what « Nouvelle feuille » took away, until the next entry
  let queue = Promise.resolve(); // quick taps are taken one after another, each on the sheet that the last one left

  const [people, body] = [h("div", { class: "jeux-row" }), h("div", { class: "jeux-sheet-body" })];
  const problem = h("p", { role: "alert" });

  /** With no `changed`, the sheet is only shown again. */
  const change = (changed, entry) =>
    (queue = queue.then(async () => {
      memory.catchUp();
      const [before, next] = [sheet, { ...sheet, ...changed?.() }];
      const { page, error, options, names = next.names } = await send("page", { ...next, cleared: null, entry });
      setText(problem, error ?? "");
      problem.dataset.tone = error ? "refusal" : "";
      if (error || sheet !== before) return;
      sheet = { ...next, names, options, entries: entry ? [...next.entries, entry] : next.entries };
      if (!changed || memory.write(sheet)) show(page, sheet.entries.length === before.entries.length);
    }));

  function takeOver(kept) {
    sheet = orBlank(kept);
    delete people.dataset.shape;
    change();
  }

  function showPeople() {
    const typed = () => [...people.querySelectorAll("input")].map((field) => field.value.trim());
    const rename = (names) => change(() => ({ names }));
    const unused = () => defaults.find((name) => !typed().includes(name));
    const field = (value, index) =>
      h("input", { type: "text", value, maxlength: longestName, "aria-label": `${player} ${index + 1}`, onchange: () => rename(typed()) });
    const open = !sheet.entries.length;
    const shape = `${sheet.names.length} ${open}`;
    if (people.dataset.shape === shape) {
      people.querySelectorAll("input").forEach((each, at) => each === document.activeElement || (each.value = sheet.names[at]));
      return;
    }
    people.dataset.shape = shape;
    people.replaceChildren(
      ...sheet.names.map(field),
      button("Ajouter", () => rename([...typed(), unused()]), { hidden: !open || sheet.names.length === defaults.length }),
      button("Enlever", () => rename(typed().slice(0, -1)), { hidden: !open || sheet.names.length <= FEWEST }),
    );
  }

  function show({ prompt, keys, grids, chart }, keepsKeys) {
    const focused = body.contains(document.activeElement) && document.activeElement.value;
    showPeople();
    const down = keepsKeys ? pressedKeys(body) : [];
    body.replaceChildren(
      h("p", { class: "jeux-sheet-prompt" }, prompt),
      keyRows(keys, (entry) => change(() => ({ cleared: null }), entry)),
      problem,
      h("div", { class: "jeux-results" }, grids.map(gridTable), barChart(...chart)),
    );
    for (const key of body.querySelectorAll("[aria-pressed]")) key.setAttribute("aria-pressed", down.includes(key.value));
    [...body.querySelectorAll("button")].find((pressed) => pressed.value === focused)?.focus();
  }

  const undo = () => change(() => (sheet.entries.length ? { entries: sheet.entries.slice(0, -1) } : sheet.cleared));
  const clear = () => change(() => ({ entries: [], cleared: sheet.entries.length ? sheet : sheet.cleared }));

  const tools = [button("Annuler la dernière note", undo), button("Nouvelle feuille", clear), button("Télécharger (CSV)", save)];
  el.classList.add("jeux", "jeux-sheet");
  el.append(people, timed ? stopwatch(slug, signal) : "", body, warning.element, h("div", { class: "jeux-row" }, tools));
  body.append(problem);
  claim(el);
  follow(() => change());
}

export default { render };
