/** « Trouver des variantes »: choose, predict, compare. */
import { button, fill, h } from "../shared/dom.js";
import { field, menuOf, select } from "../shared/forms.js";
import { isFailure, unlessFailed } from "../shared/line.js";
import { gameLink, isDashboard } from "../shared/page.js";
import { KEYS, recall, remember } from "../shared/storage.js";
import { frame, onBench, oneOf, refill, settingRow } from "./bench.js";
import { launcher, trialResults } from "./inquiry.js";

/** @import { Menu } from "../shared/forms.js" */
/** @import { Report, Variable, VariantsPresenter } from "../shared/protocol.ts" */
/** @import { Bench } from "./types.ts" */
/** @typedef {{ slug: string, name: string, text: string }} Chosen A game, one of its settings, and another value. */

/** Each menu is in the order of the presenter's -1, 0 and 1. @type {(isSolo: boolean) => [string, string[]][]} */
const wagers = (isSolo) => [
  [
    isSolo ? "Avec ta variante, on réussira…" : "Avec ta variante, celui qui commence gagnera…",
    ["Moins souvent", "Autant", "Plus souvent"],
  ],
  ["Les parties seront…", ["Plus courtes", "Aussi longues", "Plus longues"]],
];

/** @param {string} title */
function version(title) {
  const [picture, setting, results] = [frame(), h("p"), h("div", { class: "jeux-trial" })];
  const element = h("section", { class: "jeux-version" }, h("h2", {}, title), setting, picture.element);
  return { title, picture, setting, results, element };
}

/** @param {Bench<VariantsPresenter>} bench */
function page(bench) {
  const { state, send, say, print, message } = bench;
  const [usual, variant] = [version("Le jeu habituel"), version("Ta variante")];
  const [settings, predictions] = [h("span"), h("div", { class: "jeux-pair" })];
  /** @type {Partial<Chosen>} */
  const last = recall(KEYS.variant) ?? {};
  const games = select(state.games, last.slug ?? "tic-tac-toe", { onchange: () => openGame() });
  const play = h("a", { class: "jeux-button" }, "Jouer à ma variante");
  const printer = button("Imprimer ma variante", () => chosen && print(send("print", chosen)));
  const uses = h("div", { class: "jeux-row" }, isDashboard() && play, printer);
  const trial = launcher(bench, "Comparer", { start: compare, stop: () => send("stop"), show: showReport });
  /** @type {Chosen | undefined} */
  let chosen;
  /** @type {string[]} */
  let guesses = [];
  let isSolo = false;

  /** @param {Partial<Chosen>} wish */
  async function openGame({ name, text } = {}) {
    const slug = games.value;
    const offer = await send("offer", { slug });
    if (isFailure(offer)) {
      if (chosen) games.value = chosen.slug;
      else uses.style.visibility = "hidden";
      return say("refusal", offer.error);
    }
    isSolo = offer.alone;
    usual.picture.show(offer.picture);
    /** @type {Menu} */
    const menu = offer.settings.map((each) => [each.name, each.label]);
    const names = select(menu, name);
    const setting = () => offer.settings[names.selectedIndex];
    names.addEventListener("change", () => openSetting(slug, setting()));
    refill(settings, field("Le réglage", names));
    openSetting(slug, setting(), names.value === name ? text : undefined);
  }

  /** @param {string} slug @param {Variable} setting */
  function openSetting(slug, setting, value = setting.value) {
    const row = settingRow({ ...setting, value }, (name, text) => vary({ slug, name, text }));
    usual.setting.textContent = `${setting.label}\u00a0: ${setting.usual || "rien de choisi"}`;
    fill(variant.setting, row.element);
    row.report();
  }

  /** @param {Chosen} wish */
  async function vary(wish) {
    [chosen, guesses] = [wish, []];
    remember(KEYS.variant, wish);
    trial.clear();
    const reply = await send("show", wish);
    variant.picture.show(unlessFailed(reply)?.picture);
    uses.style.visibility = isFailure(reply) ? "hidden" : "";
    if (isFailure(reply)) return say("refusal", reply.error);
    play.href = `${gameLink(wish.slug, reply.notebook)}?${reply.query}`;
    say("");
  }

  /** @param {Report["verdicts"]} verdicts */
  function showPredictions(verdicts = []) {
    const rows = wagers(isSolo).map(([question, labels], at) => {
      const row = oneOf(question, menuOf(labels), guesses[at], (label) => {
        guesses[at] = label;
        say("");
        trial.clear();
      });
      const [trend, words] = verdicts[at] ?? [null, ""];
      const isRight = trend !== null && labels[trend + 1] === guesses[at];
      if (words) row.append(h("p", { "data-tone": isRight ? "success" : "hint" }, isRight && "Bien vu\u202f! ", words));
      return row;
    });
    refill(predictions, rows);
  }

  /** @param {string} level */
  function compare(level) {
    if (chosen && guesses[0] && guesses[1]) return send("run", { ...chosen, level });
    say("refusal", "Fais d’abord tes deux prévisions.");
  }

  /** @param {Report | null} report */
  function showReport(report) {
    const isFirst = !usual.results.hasChildNodes();
    [usual, variant].forEach(({ title, results }, at) => {
      fill(results, report && [h("h2", {}, title), ...trialResults(report.trials, at)]);
    });
    if (report && (isFirst || report.done)) predictions.scrollIntoView({ behavior: "smooth" });
    if (!report || report.done) showPredictions(report?.verdicts);
  }

  openGame(last);
  return [
    h("div", { class: "jeux-row jeux-wide jeux-picking" }, field("Le jeu", games), settings),
    h("div", { class: "jeux-pair jeux-wide" }, usual.element, variant.element),
    h("div", { class: "jeux-wide" }, predictions),
    h("div", { class: "jeux-row jeux-wide jeux-spread" }, trial.element, uses),
    h("div", { class: "jeux-wide" }, message, h("div", { class: "jeux-pair" }, usual.results, variant.results)),
  ];
}

export default onBench(page);
