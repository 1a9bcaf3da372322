/** Sliding. A finger drawn across targets picks each in turn, just as if it had tapped them. */
import { centreOf, distance } from "./geometry.js";

/** @import { Target } from "../shared/protocol.ts" */
/** @import { Point } from "./geometry.js" */
/** @import { Targets } from "./targets.js" */

const CORE = 0.4; // the radius that counts, in widths of a target: a diagonal passes between two others
const STRIDE = 6; // scene units between the points tried, since a quick finger reports few

/** @param {Point} from @param {Point} to @returns {Generator<Point>} */
function* pointsBetween([x0, y0], [x1, y1]) {
  const strides = Math.ceil(Math.hypot(x1 - x0, y1 - y0) / STRIDE);
  for (let n = 1; n <= strides; n++) yield [x0 + ((x1 - x0) * n) / strides, y0 + ((y1 - y0) * n) / strides];
}

/** @param {Target} target @param {Point} point */
const isInCore = (target, point) => distance(centreOf(target), point) < CORE * target.box[2];

/** Until it reaches a second target, a press is still a tap. @param {Targets} targets */
export function allowSliding(targets) {
  const { element } = targets;
  /** @type {{ last: Target, pointer: number, at: Point, hasBegun?: boolean } | null} */
  let slide = null;
  /** @param {PointerEvent} event */
  const end = (event) => {
    if (slide?.pointer === event.pointerId) slide = null;
  };
  element.addEventListener("pointerdown", (event) => {
    const last = targets.pressed.get(event.pointerId);
    if (last?.slide && !slide?.hasBegun) slide = { last, pointer: event.pointerId, at: targets.point(event) };
  });
  // Or else a finger going up or down would scroll the page.
  element.addEventListener("touchstart", (event) => slide && event.preventDefault(), { passive: false });
  element.addEventListener("pointermove", (event) => {
    if (slide?.pointer !== event.pointerId) return;
    const from = slide.at;
    slide.at = targets.point(event);
    for (const point of pointsBetween(from, slide.at)) {
      const reached = targets.targets.find((target) => target.slide && isInCore(target, point));
      if (!reached || reached.name === slide.last.name) continue;
      enter(reached, event);
      [slide.last, slide.hasBegun] = [reached, true];
    }
  });
  element.addEventListener("pointerup", end);
  element.addEventListener("pointercancel", end);

  /** @param {Target} target @param {PointerEvent} event */
  function enter(target, event) {
    const first = targets.forget(event);
    if (first?.slide === "picks") targets.choose(first, event);
    targets.choose(target, event);
  }
}
