/** Whose turn it is, the clock and the scores. */
import { fill, h, setText } from "../shared/dom.js";
import { legend } from "../study/lesson.js";

/** @import { Badge, Player, TableState } from "../shared/protocol.ts" */
/** @import { Part } from "./types.ts" */

/** @param {Badge} side */
function badge({ colour, mark }) {
  const icon = h("span", { class: "jeux-badge", "aria-hidden": "true" });
  icon.innerHTML = '<svg viewBox="-12 -12 24 24"><path/></svg>';
  icon.querySelector("path")?.setAttribute("d", mark);
  icon.style.fill = colour;
  return icon;
}

/** @param {TableState} state */
function scoresOf({ players, status, clock }) {
  const scored = players.filter((player) => player.score !== null);
  const hasRoomForNames = scored.length < 3 && status.length < 42 && !clock;
  /** @param {Player} player */
  const name = (player) => h("span", { class: !hasRoomForNames && "jeux-spoken" }, `${player.name} `);
  if (players.length === 1) return scored.map((player) => `Score\u00a0: ${player.score}`);
  return scored.map((player) => h("span", {}, badge(player), name(player), `${player.score}`));
}

/** @param {[number, number]} step */
function steps([rank, all]) {
  const dots = Array.from({ length: all }, (_, each) => h("i", { class: each < rank && "jeux-reached" }));
  const label = `Étape ${rank} sur ${all}`;
  return h("span", { class: "jeux-dots", role: "img", "aria-label": label, "data-step": `${rank}/${all}` }, dots);
}

/** @param {TableState} state */
function aside(state) {
  const { lesson } = state;
  return lesson?.step ? steps(lesson.step) : lesson ? legend(lesson.legend) : scoresOf(state);
}

/** @param {Part} timer @param {HTMLElement[]} tools @returns {Part} */
export function banner(timer, tools) {
  const speaker = h("span");
  const status = h("span", { role: "status", class: "jeux-status" }, "Le jeu se prépare…");
  const scores = h("span", { class: "jeux-scores" });
  const preparing = h("progress", {
    class: "jeux-preparing",
    "aria-label": "L’ordinateur calcule ce jeu",
    hidden: true,
  });
  const element = h("div", { class: "jeux-banner" }, speaker, status, timer.element, scores, ...tools, preparing);
  return {
    element,
    update(state) {
      fill(speaker, state.speaker && badge(state.speaker));
      setText(status, state.status);
      timer.update(state);
      preparing.hidden = !state.preparing;
      fill(scores, aside(state));
      element.classList.toggle("jeux-over", state.over);
      element.classList.toggle("jeux-studying", Boolean(state.lesson));
      element.style.setProperty("--side", state.speaker?.colour ?? "");
    },
  };
}
