/** « Des grilles pour créer ». */
import { button, h, STRONG } from "../shared/dom.js";
import { isFailure } from "../shared/line.js";
import { choiceRow, frame, onBench, refill } from "./bench.js";

/** @import { GridsPresenter } from "../shared/protocol.ts" */
/** @import { Bench } from "./types.ts" */

/** @param {Bench<GridsPresenter>} bench */
function page({ send, say, print, message }) {
  const [choices, leaf] = [h("div", { class: "jeux-choices" }), frame()];
  const printer = button("Imprimer ces grilles", () => print(send("print", { entries })), STRONG);
  /** @type {Record<string, string>} */
  let entries = {};

  /**
   * A choice that is refused is taken back, so that the form always describes the page beside it.
   * @param {Record<string, string>} [changes]
   */
  async function show(changes) {
    const before = entries;
    entries = { ...entries, ...changes };
    const view = await send("show", { entries });
    if (isFailure(view)) {
      entries = before;
      if (changes) await show();
      return say("refusal", view.error);
    }
    const rows = view.choices.map((each) => choiceRow(each, (name, text) => show({ [name]: text })));
    refill(choices, rows, printer);
    leaf.show(view.picture);
    say("");
  }

  show();
  leaf.element.classList.add("jeux-leaf");
  return [choices, h("div", { class: "jeux-showing" }, leaf.element, message)];
}

export default onBench(page);
