/** « Tester mon jeu ». */
import { h } from "../shared/dom.js";
import { frame, onBench } from "./bench.js";
import { openDesk, sayProblem } from "./desk.js";
import { launcher, trialResults } from "./inquiry.js";

const WONDERS = ["Les parties se terminent-elles d’elles-mêmes\u202f?", "Combien de temps durent-elles\u202f?", "Celui qui commence gagne-t-il toujours\u202f?"];

export default onBench((bench) => {
  const desk = openDesk(bench, show);
  const [picture, results] = [frame(), h("div", { class: "jeux-trial" })];
  const foreword = [h("p", {}, "Avant de lancer le test, fais tes prévisions\u00a0:"), h("ul", {}, WONDERS.map((each) => h("li", {}, each)))];
  const showReport = (report) => results.replaceChildren(...(report ? trialResults(report.trials, 0) : foreword));
  const trial = launcher(bench, desk.ask, "Jouer 100 parties", (run) => run(), showReport);
  let tested = null;

  async function show() {
    const recipe = JSON.stringify(desk.fields().recipe);
    if (recipe === tested) return;
    tested = recipe;
    trial.clear();
    const view = await desk.ask("overview");
    picture.show(view.picture);
    sayProblem(bench.say, view);
  }

  return [desk.bar, h("div", { class: "jeux-aside" }, picture.element), h("div", { class: "jeux-main" }, trial.element, bench.message, results)];
});
