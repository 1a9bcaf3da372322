/** A tap or a drag on a board, in the board's own units. */
import { addGroup } from "../../shared/dom.js";

/** @typedef {[number, number]} Point */

/** @param {HTMLElement} slate which holds the board @param {(start: Point, end: Point) => void} draw */
export function allowChalk(slate, draw) {
  /** @type {{ pointer: number, start: Point, trace: Element } | null} */
  let stroke = null;

  /** @param {PointerEvent} event @returns {Point} */
  function pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      slate.querySelector("svg")?.getScreenCTM()?.inverse(),
    );
    return [Math.round(x), Math.round(y)];
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (stroke?.pointer !== event.pointerId) return;
    stroke.trace.remove();
    if (event.type === "pointerup") draw(stroke.start, pointOf(event));
    stroke = null;
  }

  slate.addEventListener("pointerdown", (event) => {
    const board = slate.querySelector("svg");
    if (!board || event.button) return;
    stroke?.trace.remove();
    stroke = { pointer: event.pointerId, start: pointOf(event), trace: addGroup(board) };
    slate.setPointerCapture(event.pointerId);
  });
  slate.addEventListener("pointermove", (event) => {
    if (stroke?.pointer === event.pointerId)
      stroke.trace.innerHTML = `<path class="jeux-trace" d="M${stroke.start}L${pointOf(event)}"/>`;
  });
  slate.addEventListener("pointerup", lift);
  slate.addEventListener("pointercancel", lift);
}
