/** Fields: targets that send the point touched. The keyboard moves a cross-hair instead. */
import { h } from "../shared/dom.js";

const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const pointPick = (vector) => vector.map((length) => Math.round(length * 100) / 100 + 0).join(",");

export function pickedPoint({ plane: [[x0, y0], unit] }, pick) {
  const [x, y] = pick.split(",").map(Number);
  return [x0 + x * unit, y0 - y * unit];
}

/** Gives `pickOf(field, event, point)`; without a `point`, it is the finger's or the cross-hair's. */
export function allowFields(targets) {
  const hair = h("span", { class: "jeux-hair" });
  let cursor = null;
  const cursorIn = ({ box: [x, y, width, height] }) => (cursor ??= [x + width / 2, y + height / 2]);
  const show = (field) => {
    Object.assign(hair.style, targets.cssBox([...cursorIn(field), 0, 0]));
    targets.element.append(hair);
  };
  const move = (event) => {
    const field = targets.named(event.target);
    if (field?.role !== "field" || !(event.key in NUDGES)) return;
    const step = field.plane[1] * (event.shiftKey ? 0.1 : 0.5);
    cursor = cursorIn(field).map((value, axis) => {
      const [low, span] = [field.box[axis], field.box[axis + 2]];
      return Math.min(Math.max(value + step * NUDGES[event.key][axis], low), low + span);
    });
    show(field);
    event.preventDefault();
    event.stopPropagation();
  };
  targets.element.addEventListener("keydown", move, true);
  targets.element.addEventListener("focusout", () => hair.remove());
  targets.element.addEventListener("focusin", ({ target }) => {
    if (targets.named(target)?.role === "field" && target.matches(":focus-visible")) show(targets.named(target));
  });
  return (field, event, point) => {
    const [x, y] = point ?? (event.type === "pointerup" ? targets.point(event) : cursorIn(field));
    const [[x0, y0], unit] = field.plane;
    return pointPick([(x - x0) / unit, (y0 - y) / unit]);
  };
}
