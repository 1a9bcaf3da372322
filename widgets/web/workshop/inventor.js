/** « Inventer un jeu »: the steps, their choices, and the board to touch. The table itself is a widget of its own. */
import { Targets } from "../board/targets.js";
import { button, h, paragraphs, setAria } from "../shared/dom.js";
import { isFailure } from "../shared/line.js";
import { isReloaded } from "../shared/page.js";
import { KEYS, recall, remember } from "../shared/storage.js";
import { choiceRow, frame, onBench, refill } from "./bench.js";
import { openDesk } from "./desk.js";

/** @import { InventorPresenter, Step } from "../shared/protocol.ts" */
/** @import { Bench } from "./types.ts" */
/** @typedef {Step["tools"][number]} Tool */

const STEPS = ["Le plateau", "Les pions", "Les coups", "Pour gagner", "Jouer"];
const PLAY = STEPS.length - 1;
/** @type {Record<Tool, [label: string, how: string]>} */
const TOOLS = {
  link: ["Tracer un trait", "Touche deux points pour les relier. Recommence pour effacer le trait."],
  point: ["Mettre ou enlever un point", "Touche un point pour le mettre ou pour l’enlever."],
  red: ["Pion rouge", "Touche le plateau pour y mettre ou enlever un pion rouge, au départ."],
  black: ["Pion noir", "Touche le plateau pour y mettre ou enlever un pion noir, au départ."],
  red_goal: ["Arrivée de Rouge", "Touche les places que Rouge doit atteindre."],
  black_goal: ["Arrivée de Noir", "Touche les places que Noir doit atteindre."],
};

/** @param {Step["card"]} card */
function ruleCard(card) {
  const sections = card.flatMap(([title, text]) => [h("h2", {}, title), ...paragraphs(text)]);
  return h("div", { class: "jeux-own-rule", tabindex: 0, role: "region", "aria-label": "Règle du jeu" }, sections);
}

/** A reload stays on its step. */
function firstStep() {
  const last = Number(recall(KEYS.step));
  return isReloaded() && last in STEPS ? last : 0;
}

/** @param {Bench<InventorPresenter>} bench */
function page(bench) {
  const { host, send, message, say } = bench;
  let step = firstStep();
  /** @type {Tool | undefined} */
  let tool;
  let held = ""; // the point from which a link is being drawn

  const desk = openDesk(bench, show);
  const tabs = STEPS.map((label, at) => button(`${at + 1}. ${label}`, () => go(at)));
  const [choices, tools] = [h("div", { class: "jeux-choices" }), h("div", { class: "jeux-row jeux-tools" })];
  const picture = frame();
  const targets = new Targets(h("div"), "data-place", ({ name }) => tap(name));
  const board = h("div", { class: "jeux-easel" }, picture.element, targets.element);

  /** @param {number} to */
  function go(to) {
    [step, held] = [to, ""];
    remember(KEYS.step, step);
    show();
  }

  /** @param {Tool} name */
  function take(name) {
    [tool, held] = [name, ""];
    show();
  }

  /** @param {string} place */
  function tap(place) {
    if (!tool) return say("hint", `Pour mettre des pions sur le plateau, va à l’étape «\u00a0${STEPS[1]}\u00a0».`);
    const details = { tool, place, held };
    const isHolding = tool === "link" && (!held || held === place);
    held = isHolding && !held ? place : "";
    if (isHolding) show();
    else desk.edit((file) => send("tap", { file, ...details }));
  }

  /** @param {string} name @param {string} text */
  const choose = (name, text) => desk.edit((file) => send("choose", { file, name, text }));

  /** @param {Tool} name */
  const toolButton = (name) => button(TOOLS[name][0], () => take(name), { "aria-pressed": `${name === tool}` });

  /** @param {Step} view */
  function advise({ problem }) {
    const way =
      problem && problem.step !== step && button(`Aller à l’étape ${problem.step + 1}`, () => go(problem.step));
    if (problem) say(step === PLAY ? "refusal" : "hint", way, h("span", {}, problem.text));
    else if (step === PLAY) say("");
    else say("success", `Ton jeu fonctionne. Touche «\u00a0${STEPS[PLAY]}\u00a0» pour l’essayer.`);
  }

  async function show() {
    const details = { step, held };
    const view = await desk.ask((file) => send("show", { file, ...details }));
    if (isFailure(view)) return say("refusal", view.error);
    if (view.step !== step) return;
    const isPlaying = step === PLAY && !view.problem;
    host.toggleAttribute("data-playing", isPlaying);
    for (const [at, tab] of tabs.entries()) setAria(tab, "pressed", at === step);
    refill(choices, step === PLAY ? ruleCard(view.card) : view.choices.map((each) => choiceRow(each, choose)));
    if (!tool || !view.tools.includes(tool)) [tool, held] = [view.tools[0], ""];
    refill(tools, view.tools.map(toolButton));
    if (tool) choices.append(h("p", { class: "jeux-how" }, TOOLS[tool][1]));
    picture.show(view.board.picture);
    targets.show(view.board);
    advise(view);
  }

  const steps = h("div", { class: "jeux-row jeux-steps", role: "group", "aria-label": "Étapes" }, tabs);
  return [steps, desk.bar, choices, h("div", { class: "jeux-showing" }, board, tools, message)];
}

export default onBench(page);
