/** « Mots de la semaine ». The teacher's text stays in her browser, ready for the other word games. */
import { button, filePicker, h } from "../shared/dom.js";
import { MOST_WORD_BYTES } from "../shared/protocol.ts";
import { KEYS, recall, remember } from "../shared/storage.js";
import { closeDialog, openDialog } from "./dialog.js";

const TYPING_PAUSE = 300;
const NOT_KEPT = "Ce navigateur n’arrive pas à garder votre liste\u00a0: conservez-en une copie.";

function wordReport({ kept, kept_title, left_out, left_out_title }) {
  return [
    h("h3", {}, kept_title),
    h("p", {}, kept.join(", ")),
    left_out.length && h("h3", {}, left_out_title),
    h("ul", {}, left_out.map((line) => h("li", {}, line))),
  ].filter(Boolean);
}

export function showWords({ host, send, state }) {
  const { lengths, in_use } = state().words;
  const text = h("textarea", { rows: 5, "aria-label": "Vos mots", spellcheck: "true", autocapitalize: "off" });
  const problem = h("p", { class: "jeux-problem", role: "alert" });
  const report = h("div", { class: "jeux-report", tabindex: 0, role: "region", "aria-label": "Mots gardés et écartés" });

  const read = async (blob) => {
    const reply = await send("words", {}, await blob.slice(0, MOST_WORD_BYTES + 1).arrayBuffer());
    problem.textContent = reply.error ?? "";
    if (!reply.error && !remember(KEYS.words, reply.text) && reply.text.trim()) problem.textContent = NOT_KEPT;
    report.replaceChildren(...(reply.text?.trim() ? wordReport(reply) : []));
    return reply;
  };
  const readTyped = () => read(new Blob([text.value]));
  const use = async (words) => {
    const reply = await send("configure", { entries: { word_list: words.join(",") } });
    if (reply?.error) problem.textContent = reply.error;
    else closeDialog(host);
  };
  const play = async () => {
    const { kept, error } = await readTyped();
    if (kept?.length) use(kept);
    else problem.textContent = error ?? `Il faut au moins un mot de ${lengths}.`;
  };
  const picker = filePicker(async (bytes) => {
    const reply = await read(new Blob([bytes]));
    if (reply.error) return;
    text.value = reply.text;
    if (!reply.text.trim()) problem.textContent = "Ce fichier est vide.";
  });
  picker.setAttribute("aria-label", "Fichier de mots");

  let typing;
  text.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(readTyped, TYPING_PAUSE);
  });
  text.value = recall(KEYS.words) || in_use.join("\n");
  readTyped();
  const advice = `Collez vos mots, un par ligne ou séparés par des virgules. Ce jeu prend les mots de ${lengths}.`;
  const actions = [
    button("Jouer avec ces mots", play, { class: "jeux-button jeux-strong" }),
    button("Ouvrir un fichier", () => picker.click()),
    in_use.length && button("Revenir aux mots du jeu", () => use([])),
  ];
  const row = h("div", { class: "jeux-row" }, actions);
  openDialog(host, "Mots de la semaine", h("p", {}, advice), text, problem, row, report, picker);
}
