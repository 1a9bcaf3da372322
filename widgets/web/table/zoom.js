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
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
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
