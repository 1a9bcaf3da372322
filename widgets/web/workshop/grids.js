/** « Des grilles pour créer ». */
import { h } from "../shared/dom.js";
import { choiceRow, frame, onBench, refill, strongButton } from "./bench.js";

export default onBench(({ send, say, print, message }) => {
  const [choices, page] = [h("div", { class: "jeux-choices" }), frame()];
  const printer = strongButton("Imprimer ces grilles", () => print(send("print", { entries })));
  let entries = {};

  /** A choice that is refused is taken back, so that the form always describes the page beside it. */
  async function show(changes) {
    const before = entries;
    entries = { ...entries, ...changes };
    const view = await send("show", { entries });
    if (view.error) {
      entries = before;
      if (changes) await show();
      return say("refusal", view.error);
    }
    refill(choices, view.choices.map((each) => choiceRow(each, (name, text) => show({ [name]: text }))), printer);
    page.show(view.picture);
    say("");
  }

  show();
  page.element.classList.add("jeux-leaf");
  return [choices, h("div", { class: "jeux-showing" }, page.element, message)];
});
