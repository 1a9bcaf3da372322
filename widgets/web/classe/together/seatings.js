/** In the live view: the tables that several tablets share, and the places that she may give to the computer. */
import { whenChanged } from "../../shared/changes.js";
import { button, fill, h, list } from "../../shared/dom.js";

/** @import { ConsolePresenter, Seating, Sitter } from "../../shared/protocol.ts" */
/** @import { Line } from "../../shared/types.ts" */

/** Gives what to call with each state. @param {HTMLElement} element @param {Line<ConsolePresenter>["send"]} send */
export function seatings(element, send) {
  /** @param {Seating} seating @param {Sitter} sitter @param {number} player */
  function place({ slug, name }, { who, note, computer, free }, player) {
    const lend = () => send("lend", { slug, name, player, to_computer: !computer });
    const label = computer ? "Lui rendre sa place" : "Confier à l’ordinateur";
    const order = !(computer && free) && button(label, lend, { "aria-label": `${label}\u00a0: ${who} ${note}` });
    return h(
      "div",
      { class: "jeux-field", "data-tone": note && !computer && "hint" },
      h("span", {}, h("b", {}, who), h("small", {}, note)),
      order,
    );
  }
  return whenChanged((/** @type {Seating[]} */ shown) => {
    const tables = shown.map((seating) => [
      h("h3", {}, seating.title),
      ...seating.sitters.map((sitter, player) => place(seating, sitter, player)),
    ]);
    fill(
      element,
      shown.length > 0 && [h("h2", {}, "Parties à plusieurs tablettes"), list("ul", tables, { class: "jeux-boxes" })],
    );
  });
}
