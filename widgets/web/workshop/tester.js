/** « Tester mon jeu ». */
import { fill, h, list } from "../shared/dom.js";
import { unlessFailed } from "../shared/line.js";
import { frame, onBench } from "./bench.js";
import { openDesk, sayProblem } from "./desk.js";
import { launcher, trialResults } from "./inquiry.js";

/** @import { TesterPresenter } from "../shared/protocol.ts" */
/** @import { Bench } from "./types.ts" */

const WONDERS = [
  "Les parties se terminent-elles d’elles-mêmes\u202f?",
  "Combien de temps durent-elles\u202f?",
  "Celui qui commence gagne-t-il toujours\u202f?",
];

/** @param {Bench<TesterPresenter>} bench */
function page(bench) {
  const { send, say, message } = bench;
  const desk = openDesk(bench, show);
  const [picture, results] = [frame(), h("div", { class: "jeux-trial" })];
  const foreword = [h("p", {}, "Avant de lancer le test, fais tes prévisions\u00a0:"), list("ul", WONDERS)];
  const trial = launcher(bench, "Jouer 100 parties", {
    start: (level) => desk.ask((file) => send("run", { file, level })),
    stop: () => desk.ask(() => send("stop")), // it must not overtake the start
    show: (report) => fill(results, report ? trialResults(report.trials, 0) : foreword),
  });
  /** @type {string | null} */
  let tested = null;

  async function show() {
    const recipe = JSON.stringify(desk.fields().recipe);
    if (recipe === tested) return;
    tested = recipe;
    trial.clear();
    const reply = await desk.ask((file) => send("overview", { file }));
    picture.show(unlessFailed(reply)?.picture);
    sayProblem(say, reply);
  }

  const main = h("div", { class: "jeux-main" }, trial.element, message, results);
  return [desk.bar, h("div", { class: "jeux-aside" }, picture.element), main];
}

export default onBench(page);
