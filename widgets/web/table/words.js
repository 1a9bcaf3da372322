/** « Mots de la semaine ». The teacher's text stays in her browser, ready for the other word games. */
import { button, filePicker, fill, h, list, STRONG } from "../shared/dom.js";
import { isFailure, unlessFailed } from "../shared/line.js";
import { MOST_WORD_BYTES } from "../shared/protocol.ts";
import { KEYS, recall, remember } from "../shared/storage.js";
import { closeDialog, openDialog, problemLine } from "./dialog.js";

/** @import { WordOffer, WordReport } from "../shared/protocol.ts" */
/** @import { Table } from "./types.ts" */

const TYPING_PAUSE = 300;
const NOT_KEPT = "Ce navigateur n’arrive pas à garder votre liste\u00a0: conservez-en une copie.";

/** @param {WordReport} report */
const wordReport = ({ kept, kept_title, left_out, left_out_title }) => [
  h("h3", {}, kept_title),
  h("p", {}, kept.join(", ")),
  left_out.length > 0 && h("h3", {}, left_out_title),
  list("ul", left_out),
];

/** @param {Table} table @param {WordOffer} offer */
export function showWords({ host, send }, { lengths, in_use }) {
  const text = h("textarea", { rows: 5, "aria-label": "Vos mots", spellcheck: "true", autocapitalize: "off" });
  const problem = problemLine();
  const report = h("div", {
    class: "jeux-report",
    tabindex: 0,
    role: "region",
    "aria-label": "Mots gardés et écartés",
  });

  /** Gives null if it cannot be read, and says why. @param {string | ArrayBuffer} content */
  async function read(content) {
    const reply = await send("words", {}, await new Blob([content]).slice(0, MOST_WORD_BYTES + 1).arrayBuffer());
    const words = unlessFailed(reply);
    problem.textContent = isFailure(reply) ? reply.error : "";
    if (words && !remember(KEYS.words, words.text) && words.text.trim()) problem.textContent = NOT_KEPT;
    fill(report, words?.text.trim() && wordReport(words));
    return words;
  }

  /** @param {string[]} words */
  async function use(words) {
    const reply = await send("configure", { entries: { word_list: words.join(",") } });
    if (isFailure(reply)) problem.textContent = reply.error;
    else closeDialog(host);
  }

  async function play() {
    const words = await read(text.value);
    if (words?.kept.length) use(words.kept);
    else if (words) problem.textContent = `Il faut au moins un mot de ${lengths}.`;
  }

  const picker = filePicker(async (bytes) => {
    const words = await read(bytes);
    if (!words) return;
    text.value = words.text;
    if (!words.text.trim()) problem.textContent = "Ce fichier est vide.";
  });
  picker.setAttribute("aria-label", "Fichier de mots");

  let typing = 0;
  text.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => read(text.value), TYPING_PAUSE);
  });
  text.value = recall(KEYS.words) || in_use.join("\n");
  read(text.value);
  const advice = `Collez vos mots, un par ligne ou séparés par des virgules. Ce jeu prend les mots de ${lengths}.`;
  const actions = [
    button("Jouer avec ces mots", play, STRONG),
    button("Ouvrir un fichier", () => picker.click()),
    in_use.length > 0 && button("Revenir aux mots du jeu", () => use([])),
  ];
  const row = h("div", { class: "jeux-row" }, actions);
  openDialog(host, "Mots de la semaine", h("p", {}, advice), text, problem, row, report, picker);
}
