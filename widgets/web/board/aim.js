/** Pull and release. The arrow follows the finger locally, and only the final vector reaches the kernel. */
import { h } from "../shared/dom.js";
import { pointPick } from "./field.js";

const ARROW_LENGTH = 110; // at full strength, in scene units: it shows the launch, not where things will stop
const TAP = 6; // a finger that has travelled less has only tapped

/** Calls `shoot(target, pick, event)`. Gives `aimByKeys(target)`. */
export function allowAiming(targets, shoot) {
  const { element } = targets;
  const spoken = element.parentElement.appendChild(h("span", { class: "jeux-spoken", role: "status" }));
  let aim = null; // { target, angle, strength from 0 to 1, and pointer, from and moved for a finger }

  function draw() {
    element.querySelector(".jeux-arrow")?.remove();
    if (!aim?.strength) return;
    const [x, y, width, height] = aim.target.box;
    const tip = 22 + ARROW_LENGTH * aim.strength;
    const outline = `M14-3H${tip - 14}V-10L${tip} 0L${tip - 14} 10V3H14z`;
    const place = `translate(${x + width / 2} ${y + height / 2}) rotate(${(-aim.angle * 180) / Math.PI})`;
    targets.layer("jeux-arrow", `<path d="${outline}" transform="${place}"/>`);
  }

  function end(event) {
    const { target, angle, strength } = aim;
    aim = null;
    draw();
    const length = strength * target.sling.most - 0.01; // rounding must not take it past the most allowed
    if (event && strength) shoot(target, pointPick([length * Math.cos(angle), length * Math.sin(angle)]), event);
  }

  function pull(event) {
    if (!aim || aim.pointer !== event.pointerId) return;
    const { gain, least, most } = aim.target.sling;
    const [dx, dy] = targets.point(event).map((value, axis) => aim.from[axis] - value);
    const length = Math.hypot(dx, dy) / aim.target.plane[1];
    aim.moved ||= Math.hypot(dx, dy) > TAP;
    aim.angle = Math.atan2(-dy, dx);
    aim.strength = length < least ? 0 : Math.min((length * gain) / most, 1);
    draw();
  }

  function release(event) {
    if (!aim || aim.pointer !== event.pointerId) return;
    pull(event);
    if (aim.moved) targets.forget(event);
    end(event);
  }

  function steer(event) {
    if (!aim || "pointer" in aim) return;
    const turn = { ArrowLeft: 1, ArrowRight: -1 }[event.key];
    const push = { ArrowUp: 0.05, ArrowDown: -0.05 }[event.key];
    if (turn) aim.angle += (turn * (event.shiftKey ? 1 : 5) * Math.PI) / 180;
    else if (push) aim.strength = Math.min(Math.max(aim.strength + push, 0.15), 1);
    else if (["Enter", " ", "Escape"].includes(event.key)) end(event.key !== "Escape" && event);
    else return;
    event.preventDefault();
    event.stopPropagation();
    if (!aim) return;
    const degrees = Math.round((aim.angle * 180) / Math.PI);
    spoken.textContent = `Angle ${((degrees % 360) + 360) % 360} degrés, force ${Math.round(aim.strength * 100)} sur 100.`;
    draw();
  }

  element.addEventListener("pointerdown", (event) => {
    const target = targets.pressed.get(event.pointerId);
    if (target?.role === "aim") aim = { target, pointer: event.pointerId, from: targets.point(event), strength: 0 };
  });
  element.addEventListener("pointermove", pull);
  element.addEventListener("pointerup", release, true); // captured: a pull must not be read as a tap
  element.addEventListener("pointercancel", (event) => aim?.pointer === event.pointerId && end());
  element.addEventListener("keydown", steer, true);
  element.addEventListener("focusout", () => aim && !("pointer" in aim) && end());

  return (target) => {
    const heading = target.sling.heading ?? (target.box[0] < targets.width / 2 ? 0 : 180);
    aim = { target, angle: (heading * Math.PI) / 180, strength: 0.5 };
    spoken.textContent = "Gauche et droite pour viser, haut et bas pour la force, Entrée pour tirer.";
    draw();
  };
}
