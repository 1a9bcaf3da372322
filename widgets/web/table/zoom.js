/** « Loupe »: where targets are too small for a finger, the board can be enlarged and slid about in its frame. */
import { findAll, setAria } from "../shared/dom.js";
import { roundButton } from "../shared/icons.js";

/** @import { Table } from "./types.ts" */

const FINGER = 44; // pixels; also the least that a target takes of a board
const TINY = 32;
const BOARD = 680;

/** @param {Table} table @param {AbortSignal} signal */
export function magnifier({ host }, signal) {
  const board = () => findAll(host.closest(".jeux-table") ?? host, ".jeux-board")[0];
  const isZoomed = () => board()?.hasAttribute("data-zoomed");

  function toggle() {
    const frame = board();
    frame.style.setProperty("--zoom", `${BOARD / frame.clientWidth}`);
    setAria(element, "pressed", frame.toggleAttribute("data-zoomed"));
    const places = findAll(frame, "[data-pick]").map((target) => target.getBoundingClientRect());
    const seen = frame.getBoundingClientRect();
    /** @param {"x" | "y"} axis @param {"width" | "height"} length */
    const offCentre = (axis, length) =>
      places.reduce((sum, place) => sum + place[axis] + place[length] / 2, 0) / places.length -
      seen[axis] -
      seen[length] / 2;
    if (places.length) frame.scrollBy(offCentre("x", "width"), offCentre("y", "height"));
  }

  /** Once offered it stays, or the banner would change from one move to the next. */
  function update() {
    const isNarrow = (board()?.clientWidth || BOARD) * (FINGER / BOARD) < TINY;
    if (!isNarrow && isZoomed()) toggle();
    const isTiny = (/** @type {HTMLElement} */ target) => (target.offsetWidth + target.offsetHeight) / 2 < TINY;
    element.hidden = !isNarrow || (element.hidden && !findAll(board(), "[data-pick]").some(isTiny));
  }

  const element = roundButton("zoom", "Loupe", toggle);
  element.hidden = true;
  setAria(element, "pressed", false);
  addEventListener("resize", update, { signal });
  addEventListener("jeux:targets", update, { signal });
  return element;
}
