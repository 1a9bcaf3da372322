/** « Trouver des variantes »: choose, predict, compare. */
import { button, h } from "../shared/dom.js";
import { field, select, settingFields } from "../shared/forms.js";
import { gameLink, isDashboard } from "../shared/page.js";
import { KEYS, recall, remember } from "../shared/storage.js";
import { frame, onBench, oneOf, refill } from "./bench.js";
import { launcher, trialResults } from "./inquiry.js";

/** Each menu is in the order of the kernel's -1, 0 and 1. */
const wagers = (alone) => [
  [alone ? "Avec ta variante, on réussira…" : "Avec ta variante, celui qui commence gagnera…", ["Moins souvent", "Autant", "Plus souvent"]],
  ["Les parties seront…", ["Plus courtes", "Aussi longues", "Plus longues"]],
];

function version(title) {
  const [picture, setting, results] = [frame(), h("p"), h("div", { class: "jeux-trial" })];
  return { picture, setting, results, element: h("section", { class: "jeux-version" }, h("h2", {}, title), setting, picture.element) };
}

export default onBench((bench) => {
  const { state, send, say, print, message } = bench;
  const [usual, variant] = [version("Le jeu habituel"), version("Ta variante")];
  const [settings, predictions] = [h("span"), h("div", { class: "jeux-pair" })];
  const last = recall(KEYS.variant) ?? {};
  const games = select(state.games, last.slug ?? "tic-tac-toe", { onchange: () => openGame() });
  const play = h("a", { class: "jeux-button" }, "Jouer à ma variante");
  const uses = h("div", { class: "jeux-row" }, isDashboard() && play, button("Imprimer ma variante", () => print(send("print", chosen))));
  const trial = launcher(bench, send, "Comparer", compare, showReport);
  let offer, chosen;
  let guesses = [];

  async function openGame({ name, text } = {}) {
    const slug = games.value;
    const reply = await send("offer", { slug });
    if (reply.error) return say("refusal", reply.error);
    offer = { ...reply, slug };
    usual.picture.show(offer.picture);
    const names = select(offer.settings.map((each) => [each.name, each.label]), name, { onchange: () => openSetting(names.value) });
    refill(settings, field("Le réglage", names));
    openSetting(names.value, names.value === name ? text : undefined);
  }

  function openSetting(name, text) {
    const setting = offer.settings.find((each) => each.name === name);
    const { rows, entries } = settingFields([{ ...setting, value: text ?? setting.value }]);
    usual.setting.textContent = `${setting.label}\u00a0: ${setting.usual || "rien de choisi"}`;
    variant.setting.replaceChildren(...rows);
    rows[0].onchange = () => vary(name, entries()[name]);
    rows[0].onchange();
  }

  async function vary(name, text) {
    [chosen, guesses] = [{ slug: offer.slug, name, text }, []];
    remember(KEYS.variant, chosen);
    trial.clear();
    const { picture, notebook, query, error } = await send("show", chosen);
    variant.picture.show(picture);
    uses.style.visibility = error ? "hidden" : "";
    play.href = `${gameLink(offer.slug, notebook)}?${query}`;
    say("refusal", ...(error ? [error] : []));
  }

  function showPredictions(verdicts = []) {
    const wager = ([question, labels], at) => {
      const guess = (label) => {
        guesses[at] = label;
        say("");
        trial.clear();
      };
      const row = oneOf(question, labels.map((label) => [label, label]), guesses[at], guess);
      const [trend, words] = verdicts[at] ?? [];
      const isRight = trend !== null && labels[trend + 1] === guesses[at];
      if (words) row.append(h("p", { "data-tone": isRight ? "success" : "hint" }, `${isRight ? "Bien vu\u202f! " : ""}${words}`));
      return row;
    };
    refill(predictions, wagers(offer.alone).map(wager));
  }

  function compare(run) {
    if (!guesses[0] || !guesses[1]) return say("refusal", "Fais d’abord tes deux prévisions.");
    run(chosen);
  }

  function showReport(report) {
    const isFirst = !usual.results.hasChildNodes();
    [usual, variant].forEach(({ results, element }, at) => {
      const title = h("h2", {}, element.firstChild.textContent);
      results.replaceChildren(...(report ? [title, ...trialResults(report.trials, at)] : []));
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
});
