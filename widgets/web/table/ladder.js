/** « Défis »: a puzzle's ladder, and the rungs that were solved in this browser. */
import { button, h } from "../shared/dom.js";
import { KEYS, recall, remember } from "../shared/storage.js";
import { closeDialog, openDialog } from "./dialog.js";

function solvedRungs(key) {
  const names = recall(key);
  return new Set(Array.isArray(names) ? names : []);
}

/** Gives false if the browser could not keep it. */
export function noteSolvedRung({ ladder, slug }) {
  const key = KEYS.rungs(slug);
  return !ladder?.solved || remember(key, [...solvedRungs(key).add(ladder.rung)]);
}

function rungButton({ title, picture }, rank, { solved, current }, choose) {
  const miniature = h("span", { "aria-hidden": "true" });
  miniature.innerHTML = picture;
  const tick = solved && h("span", { class: "jeux-tick" }, "Réussi");
  const attributes = { class: `jeux-button ${solved ? "jeux-solved" : ""}`, "aria-current": current && "step" };
  return button([miniature, h("b", { class: "jeux-rank" }, `${rank}`), h("span", {}, title), tick], choose, attributes);
}

export async function showLadder(table) {
  const { host, send, state } = table;
  const [{ rungs }, current, key] = [await send("ladder"), state().ladder.rung, KEYS.rungs(state().slug)];
  const solved = solvedRungs(key);
  const content = rungs.flatMap((rung, index) => {
    const choose = () => {
      closeDialog(host);
      send("climb", { name: rung.name });
    };
    const heading = rung.group && rung.group !== rungs[index - 1]?.group && h("h3", {}, rung.group);
    return [heading, rungButton(rung, index + 1, { solved: solved.has(rung.name), current: rung.name === current }, choose)];
  });
  const done = rungs.filter(({ name }) => solved.has(name)).length;
  const tally = done
    ? `${done} ${done > 1 ? "défis réussis" : "défi réussi"} sur ${rungs.length}, sur cet appareil.`
    : "Choisis un défi. Les premiers sont les plus faciles.";
  const forget = () => {
    if (!confirm("Effacer les défis réussis sur cet appareil\u202f?")) return;
    remember(key, []);
    showLadder(table);
  };
  const grid = h("div", { class: "jeux-rungs" }, content);
  openDialog(host, "Défis", h("p", {}, tally), grid, done && button("Effacer mes réussites", forget)).classList.add("jeux-broad");
}
