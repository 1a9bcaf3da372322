/** « Construire un jeu ». */
import { h } from "../shared/dom.js";
import { frame, onBench, strongButton } from "./bench.js";
import { openDesk, sayProblem } from "./desk.js";

export default onBench((bench) => {
  const desk = openDesk(bench, show);
  const [picture, words] = [frame(), h("div", { class: "jeux-main" })];
  const listing = (tag, title, lines) => (lines?.length ? [h("h2", {}, title), h(tag, {}, lines.map((line) => h("li", {}, line)))] : []);

  async function show() {
    const view = await desk.ask("show");
    words.replaceChildren(...listing("ul", "Ce que tu vas fabriquer", view.material), ...listing("ol", "Comment faire", view.steps));
    picture.show(view.picture);
    sayProblem(bench.say, view);
  }

  const printer = strongButton("Imprimer mon jeu", () => bench.print(desk.ask("print")));
  return [desk.bar, h("div", { class: "jeux-aside" }, picture.element, printer, bench.message), words];
});
