/** Fields: targets that send the point touched. The keyboard moves a cross-hair instead. */
import { h, within } from "../shared/dom.js";
import { sure } from "../shared/sure.js";
import { ARROWS, centreOf } from "./geometry.js";

/** @import { Target } from "../shared/protocol.ts" */
/** @import { Point } from "./geometry.js" */
/** @import { Targets } from "./targets.js" */

/** @param {Point} vector */
export const pointPick = (vector) => vector.map((length) => Math.round(length * 100) / 100 + 0).join(",");

/** @param {Target} field @param {string} pick */
export function pickedPoint(field, pick) {
  const [[x0, y0], unit] = sure(field.plane);
  const [x, y] = pick.split(",").map(Number);
  return [x0 + x * unit, y0 - y * unit];
}

/** @param {number} value @param {number} low @param {number} span */
const confined = (value, low, span) => Math.min(Math.max(value, low), low + span);

/**
 * Gives the pick of a point in a field: by default, the finger's or the cross-hair's.
 * @param {Targets} targets @returns {(field: Target, event: Event, point?: Point) => string}
 */
export function allowFields(targets) {
  const hair = h("span", { class: "jeux-hair" });
  /** @type {Point | undefined} */
  let cursor;

  /** @param {Target} field */
  function cursorIn(field) {
    cursor ??= centreOf(field);
    return cursor;
  }

  /** @param {Target} field */
  function show(field) {
    hair.style.cssText = targets.cssBox([...cursorIn(field), 0, 0]);
    targets.element.append(hair);
  }

  /** @param {KeyboardEvent} event */
  function move(event) {
    const field = targets.named(event.target);
    if (field?.role !== "field" || !(event.key in ARROWS)) return;
    const [left, top, width, height] = field.box;
    const [[x, y], [dx, dy]] = [cursorIn(field), ARROWS[event.key]];
    const step = sure(field.plane)[1] * (event.shiftKey ? 0.1 : 0.5);
    cursor = [confined(x + step * dx, left, width), confined(y + step * dy, top, height)];
    show(field);
    event.preventDefault();
    event.stopPropagation();
  }

  targets.element.addEventListener("keydown", move, true);
  targets.element.addEventListener("focusout", () => hair.remove());
  targets.element.addEventListener("focusin", (event) => {
    const field = targets.named(event.target);
    if (field?.role === "field" && within(event, ":focus-visible")) show(field);
  });
  return (field, event, point) => {
    const isFinger = event instanceof PointerEvent && event.type === "pointerup";
    const [x, y] = point ?? (isFinger ? targets.point(event) : cursorIn(field));
    const [[x0, y0], unit] = sure(field.plane);
    return pointPick([(x - x0) / unit, (y0 - y) / unit]);
  };
}
