/** The hand of « Apprendre »: it taps one point, or pulls from one to another. */
import { HAND } from "../shared/icons.js";

/** @import { Point } from "./geometry.js" */
/** @import { Targets } from "./targets.js" */

const FINGERTIP = [10.7, 2.5];
const SCALE = 3.2;

/** Gives what to call with each gesture. @param {Targets} targets */
export function allowHand(targets) {
  /** @type {Element | undefined} */
  let layer;
  let shown = "";
  /** @param {Point[]} points */
  return (points) => {
    if (`${points}` === shown) return;
    shown = `${points}`;
    layer?.remove();
    if (!points.length) return;
    const [[x, y], [endX, endY] = [x, y]] = points;
    const turn = y > targets.height - 24 * SCALE ? 180 : 0; // or it would hang off the board
    const hand = `<path d="${HAND}" transform="rotate(${turn}) scale(${SCALE}) translate(${FINGERTIP.map((n) => -n)})"/>`;
    const way = `<circle r="20"/><line x2="${endX - x}" y2="${endY - y}"/>`;
    const moving = `<g class="jeux-finger" style="--x: ${endX - x}px; --y: ${endY - y}px">${hand}</g>`;
    layer = targets.layer("jeux-hand", `<g transform="translate(${x} ${y})">${way}${moving}</g>`);
  };
}
