/** « Défis »: a puzzle's ladder, and the rungs that were solved in this browser. */
import { button, h } from "../shared/dom.js";
import { solvedRungs } from "../shared/progress.js";
import { KEYS, remember } from "../shared/storage.js";
import { closeDialog, openReply } from "./dialog.js";

/** @import { RungCard, TableState } from "../shared/protocol.ts" */
/** @import { Table } from "./types.ts" */

/** Gives false if the browser could not keep it. @param {TableState} state */
export function noteSolvedRung({ ladder, slug }) {
  return !ladder?.solved || remember(KEYS.rungs(slug), [...solvedRungs(slug).add(ladder.rung)]);
}

/** @param {Table} table @param {RungCard} rung @param {number} rank @param {boolean} isSolved */
function rungButton({ host, send, state }, { name, title, picture }, rank, isSolved) {
  const miniature = h("span", { "aria-hidden": "true" });
  miniature.innerHTML = picture;
  const tick = isSolved && h("span", { class: "jeux-tick" }, "Réussi");
  const choose = () => {
    closeDialog(host);
    send("climb", { name });
  };
  return button([miniature, h("b", { class: "jeux-rank" }, `${rank}`), h("span", {}, title), tick], choose, {
    class: `jeux-button ${isSolved ? "jeux-solved" : ""}`,
    "aria-current": name === state().ladder?.rung && "step",
  });
}

/** @param {Table} table @param {RungCard[]} rungs */
function ladderOf(table, rungs) {
  const { slug } = table.state();
  const solved = solvedRungs(slug);
  const cards = rungs.flatMap((rung, index) => [
    rung.group && rung.group !== rungs[index - 1]?.group && h("h3", {}, rung.group),
    rungButton(table, rung, index + 1, solved.has(rung.name)),
  ]);
  const done = rungs.filter(({ name }) => solved.has(name)).length;
  const tally = done
    ? `${done} ${done > 1 ? "défis réussis" : "défi réussi"} sur ${rungs.length}, sur cet appareil.`
    : "Choisis un défi. Les premiers sont les plus faciles.";
  const forget = () => {
    if (!confirm("Effacer les défis réussis sur cet appareil\u202f?")) return;
    remember(KEYS.rungs(slug), []);
    showLadder(table);
  };
  const grid = h("div", { class: "jeux-rungs" }, cards);
  return [h("p", {}, tally), grid, done > 0 && button("Effacer mes réussites", forget)];
}

/** @param {Table} table */
export async function showLadder(table) {
  const reply = await table.send("ladder");
  openReply(table.host, "Défis", reply, ({ rungs }) => ladderOf(table, rungs)).classList.add("jeux-broad");
}
