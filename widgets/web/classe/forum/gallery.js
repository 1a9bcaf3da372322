/** The class's solutions: first as they came, then grouped. */
import { whenChanged } from "../../shared/changes.js";
import { button, fill, h, STRONG, setText } from "../../shared/dom.js";
import { pictureStore } from "../pictures.js";

/** @import { ForumState, Shelf, Solution } from "../../shared/protocol.ts" */
/** @import { Send } from "./forum.js" */

/** @param {Send} send */
export function gallery(send) {
  let isGrouped = false;
  const pictureOf = pictureStore(20, (/** @type {string[]} */ [slug, code]) => send("solution", { slug, code }));
  const [grouping, shelves] = [
    button("", () => send("gallery", { is_shown: true, is_grouped: !isGrouped }), STRONG),
    h("div"),
  ];
  const element = h("div", { class: "jeux-gallery" }, grouping, shelves);

  /** @param {Solution} solution */
  const figure = ({ slug, code, finders, kinship }) =>
    h(
      "figure",
      {},
      pictureOf([slug, code]),
      h("figcaption", {}, h("b", {}, code), h("em", {}, kinship), h("small", {}, finders)),
    );
  const render = whenChanged((/** @type {Shelf[]} */ shown) => {
    const groupsOf = (/** @type {Shelf} */ { groups }) =>
      groups.map((group) => h("div", { class: "jeux-family" }, group.map(figure)));
    fill(
      shelves,
      shown.map((shelf) => h("section", {}, h("h2", {}, shelf.title), h("div", {}, groupsOf(shelf)))),
    );
  });
  return {
    element,
    /** @param {ForumState} state */
    update(state) {
      isGrouped = state.grouped;
      element.hidden = !state.shelves || Boolean(state.poll);
      element.toggleAttribute("data-grouped", isGrouped);
      setText(grouping, isGrouped ? "Tout remélanger" : "Regrouper celles qui sont tournées ou dans un miroir");
      render(state.shelves ?? []);
    },
  };
}
