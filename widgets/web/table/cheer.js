/** A win: confetti for a moment, and a mark on the home page. */
import { h } from "../shared/dom.js";
import { isDashboard, linkParameters } from "../shared/page.js";
import { noteProgress, progressIn } from "../shared/progress.js";

/** @import { TableState } from "../shared/protocol.ts" */
/** @import { Part } from "./types.ts" */

const COLOURS = ["#d55e00", "#ffc83d", "#0072b2", "#00795a", "#8e4a9e"];
const PIECES = 40;
const SECONDS = 1.8;

/** @param {number} rank */
function confetto(rank) {
  const [x, drift, wait] = [100 * Math.random(), 30 * Math.random() - 15, 0.4 * Math.random()];
  return h("i", {
    style: `left: ${x}%; --drift: ${drift}vmin; animation-delay: ${wait}s; background: ${COLOURS[rank % COLOURS.length]}`,
  });
}

/** Not for a match that a page finds already won. @returns {Part} */
export function cheer() {
  const element = h("div", { class: "jeux-confetti", "aria-hidden": "true" });
  let wasWon = true;
  return {
    element,
    update({ won }) {
      if (won && !wasWon && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
        element.replaceChildren(...Array.from({ length: PIECES }, (_, rank) => confetto(rank)));
        setTimeout(() => element.replaceChildren(), 1000 * SECONDS);
      }
      wasWon = won;
    },
  };
}

/** @param {TableState} state */
export function noteHowFar({ slug, lesson, untouched, under_way, won, offered, together }) {
  const link = linkParameters();
  for (const name of ["apprendre", "enseignant"]) link.delete(name);
  if (lesson?.learnt) noteProgress(slug, { learnt: true });
  if (lesson || offered || !isDashboard() || (together && together.kind !== "friendly")) return;
  const minute = Math.floor(Date.now() / 60_000);
  if (under_way && !untouched) noteProgress(slug, { played: true, resume: `${link}`, at: minute });
  else if (progressIn(slug).resume === `${link}`) noteProgress(slug, { resume: null });
  if (won) noteProgress(slug, { played: true, won: true });
}
