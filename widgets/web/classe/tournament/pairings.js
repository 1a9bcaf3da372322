/** One round: each match with its place and its result. */
import { button, h, list, OPENS } from "../../shared/dom.js";
import { openDialog } from "../../table/dialog.js";
import { isWall, told } from "../activity.js";
import { files } from "../join.js";

/** @import { Pairing, Progress } from "../../shared/protocol.ts" */
/** @import { Send } from "./tournament.js" */

/** @param {Pairing} pairing @param {Progress["tablets"]} tablets @param {Send} send */
function showPlaces({ players, names }, tablets, send) {
  /** @param {number | null} tablet @param {string} label */
  const choice = (tablet, label) =>
    button(label, () => {
      dialog.close();
      told(send("move", { players, tablet }));
    });
  const choices = [
    ...tablets.map(([number, name]) => choice(number, `Sur la tablette ${name}`)),
    choice(null, "Sur un plateau en papier"),
  ];
  const lead = h("p", {}, `${names.join(" contre ")}. Sur une autre tablette, la partie reprend où elle en est.`);
  const dialog = openDialog(document.body, "Changer de place", lead, list("ul", choices, { class: "jeux-list" }));
}

/** @param {Progress} progress @param {number} rank of the round @param {Send} send */
export function pairings({ title, rounds, tablets }, rank, send) {
  /** @param {Pairing} pairing */
  function row(pairing) {
    const { players, names, result, place, picture, lost } = pairing;
    const where = [
      picture && h("img", { src: `${files}/${picture}`, alt: "" }),
      place,
      lost && h("small", {}, "ne répond plus"),
    ];
    /** @param {Pairing["result"]} mine @param {string} label */
    const outcome = (mine, label) => {
      const enter = () => told(send("enter", { rank, players, result: result === mine ? "" : mine }));
      if (isWall)
        return h("span", { "data-won": result === mine }, mine === "draw" && result !== mine ? "contre" : label);
      return button(label, enter, { "aria-pressed": `${result === mine}` });
    };
    const site = isWall || result ? h("b", {}, where) : button(where, () => showPlaces(pairing, tablets, send), OPENS);
    return h(
      "li",
      { "data-result": result },
      site,
      outcome("first", names[0]),
      outcome("draw", "nul"),
      outcome("second", names[1]),
    );
  }

  const { pairings, bye } = rounds[rank];
  const advice =
    "Le premier nommé commence." +
    (isWall ? "" : " Les tablettes envoient leur résultat. Sinon, cliquez sur le gagnant.");
  return [
    h("h2", {}, `${title} · Ronde ${rank + 1}`),
    h("ul", { class: "jeux-pairings", "data-crowded": pairings.length > 8 }, pairings.map(row)),
    h("p", { class: "jeux-tip" }, bye && h("b", {}, `Sans adversaire pour cette ronde\u00a0: ${bye}. `), advice),
  ];
}
