/** Sliding. A finger drawn across targets picks each in turn, just as if it had tapped them. */
import { centreOf } from "./targets.js";

const CORE = 0.4; // the radius that counts, in widths of a target: a diagonal passes between two others
const STRIDE = 6; // scene units between the points tried, since a quick finger reports few

function* pointsBetween([x0, y0], [x1, y1]) {
  const strides = Math.ceil(Math.hypot(x1 - x0, y1 - y0) / STRIDE);
  for (let n = 1; n <= strides; n++) yield [x0 + ((x1 - x0) * n) / strides, y0 + ((y1 - y0) * n) / strides];
}

function isInCore(target, [x, y]) {
  const [centreX, centreY] = centreOf(target);
  return Math.hypot(x - centreX, y - centreY) < CORE * target.box[2];
}

/** Until it reaches a second target, a press is still a tap. */
export function allowSliding(targets) {
  const { element } = targets;
  let slide = null;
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
      if (reached && reached.name !== slide.last.name) enter(reached, event);
    }
  });
  element.addEventListener("pointerup", end);
  element.addEventListener("pointercancel", end);

  function enter(target, event) {
    const first = targets.forget(event);
    if (first?.slide === "picks") targets.choose(first, event);
    targets.choose(target, event);
    Object.assign(slide, { last: target, hasBegun: true });
  }
}
