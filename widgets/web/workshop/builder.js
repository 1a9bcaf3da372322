/** « Construire un jeu ». */
import { button, fill, h, list, STRONG } from "../shared/dom.js";
import { unlessFailed } from "../shared/line.js";
import { frame, onBench } from "./bench.js";
import { openDesk, sayProblem } from "./desk.js";

/** @import { BuilderPresenter } from "../shared/protocol.ts" */
/** @import { Bench } from "./types.ts" */

/** @param {"ul" | "ol"} tag @param {string} title @param {string[]} lines */
const listing = (tag, title, lines = []) => lines.length > 0 && [h("h2", {}, title), list(tag, lines)];

/** @param {Bench<BuilderPresenter>} bench */
function page(bench) {
  const { send, say, message } = bench;
  const desk = openDesk(bench, show);
  const [picture, words] = [frame(), h("div", { class: "jeux-main" })];

  async function show() {
    const reply = await desk.ask((file) => send("show", { file }));
    const plans = unlessFailed(reply);
    fill(
      words,
      listing("ul", "Ce que tu vas fabriquer", plans?.material),
      listing("ol", "Comment faire", plans?.steps),
    );
    picture.show(plans?.picture);
    sayProblem(say, reply);
  }

  const printer = button("Imprimer mon jeu", desk.print, STRONG);
  return [desk.bar, h("div", { class: "jeux-aside" }, picture.element, printer, message), words];
}

export default onBench(page);
