/** Points and targets, in the scene's units. */

/** @import { Target } from "../shared/protocol.ts" */
/** @typedef {[x: number, y: number]} Point */

/** @type {Record<string, Point>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(from: Point, to: Point) => Point} */
export const vector = ([x0, y0], [x1, y1]) => [x1 - x0, y1 - y0];

/** @param {Point} from @param {Point} to */
export const distance = (from, to) => Math.hypot(...vector(from, to));

/** @param {Target} target @returns {Point} */
export const centreOf = ({ box: [x, y, width, height] }) => [x + width / 2, y + height / 2];

/** @param {Target} target @param {Point} point */
export function gapTo({ box: [left, top, width, height] }, [x, y]) {
  return Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height));
}

/** @param {Point[]} outline @param {Point} point */
export function encloses(outline, [x, y]) {
  const crossings = outline.filter(([x1, y1], index) => {
    const [x2, y2] = outline[(index + 1) % outline.length];
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossings.length % 2 === 1;
}

/** Whether a piece is taken by its outline alone, its box being only for the keyboard. @param {Target} piece */
export const isCutOut = ({ grip, area }) => Boolean(grip && area.length && !grip.inSlot);

/** @type {(targets: Target[], cost: (target: Target) => number) => Target | undefined} */
export function cheapest(targets, cost) {
  const costed = targets.map((target) => ({ target, cost: cost(target) })).filter((each) => each.cost < Infinity);
  return costed.sort((one, other) => one.cost - other.cost)[0]?.target;
}
