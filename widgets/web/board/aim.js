/** Pull and release. The arrow follows the finger locally, and only the final vector reaches the presenter. */
import { h } from "../shared/dom.js";
import { sure } from "../shared/sure.js";
import { pointPick } from "./field.js";
import { ARROWS, centreOf, vector } from "./geometry.js";

/** @import { Target } from "../shared/protocol.ts" */
/** @import { Point } from "./geometry.js" */
/** @import { Targets } from "./targets.js" */
/** @typedef {{ pointer: number, from: Point, hasMoved: boolean }} Finger */

const ARROW_LENGTH = 110; // at full strength, in scene units: it shows the launch, not where things will stop
const TAP = 6; // a finger that has travelled less has only tapped

/**
 * Gives `aimByKeys(target)`.
 * @param {Targets} targets @param {(target: Target, pick: string, event: Event) => void} shoot
 */
export function allowAiming(targets, shoot) {
  const { element } = targets;
  const spoken = h("span", { class: "jeux-spoken", role: "status" });
  element.after(spoken);
  /** @type {{ target: Target, angle: number, strength: number, finger?: Finger } | null} */
  let aim = null; // its strength goes from 0 to 1

  function draw() {
    element.querySelector(".jeux-arrow")?.remove();
    if (!aim?.strength) return;
    const tip = 22 + ARROW_LENGTH * aim.strength;
    const outline = `M14-3H${tip - 14}V-10L${tip} 0L${tip - 14} 10V3H14z`;
    const place = `translate(${centreOf(aim.target).join(" ")}) rotate(${(-aim.angle * 180) / Math.PI})`;
    targets.layer("jeux-arrow", `<path d="${outline}" transform="${place}"/>`);
  }

  function abandon() {
    aim = null;
    draw();
  }

  /** @param {Event} event */
  function letGo(event) {
    const { target, angle, strength } = sure(aim);
    abandon();
    const length = strength * sure(target.sling).most - 0.01; // rounding must not take it past the most allowed
    if (strength) shoot(target, pointPick([length * Math.cos(angle), length * Math.sin(angle)]), event);
  }

  /** @param {PointerEvent} event */
  function pull(event) {
    if (aim?.finger?.pointer !== event.pointerId) return;
    const { gain, least, most } = sure(aim.target.sling);
    const [, unit] = sure(aim.target.plane);
    const [dx, dy] = vector(targets.point(event), aim.finger.from);
    const length = Math.hypot(dx, dy) / unit;
    aim.finger.hasMoved ||= Math.hypot(dx, dy) > TAP;
    aim.angle = Math.atan2(-dy, dx);
    aim.strength = length < least ? 0 : Math.min((length * gain) / most, 1);
    draw();
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (aim?.finger?.pointer !== event.pointerId) return;
    pull(event);
    if (aim.finger.hasMoved) targets.forget(event);
    letGo(event);
  }

  /** @param {KeyboardEvent} event */
  function steer(event) {
    if (!aim || aim.finger) return;
    const [right, down] = ARROWS[event.key] ?? [0, 0];
    if (right) aim.angle -= (right * (event.shiftKey ? 1 : 5) * Math.PI) / 180;
    else if (down) aim.strength = Math.min(Math.max(aim.strength - 0.05 * down, 0.15), 1);
    else if (["Enter", " "].includes(event.key)) letGo(event);
    else if (event.key === "Escape") abandon();
    else return;
    event.preventDefault();
    event.stopPropagation();
    if (!aim) return;
    const degrees = ((Math.round((aim.angle * 180) / Math.PI) % 360) + 360) % 360;
    spoken.textContent = `Angle ${degrees} degrés, force ${Math.round(aim.strength * 100)} sur 100.`;
    draw();
  }

  element.addEventListener("pointerdown", (event) => {
    const target = targets.pressed.get(event.pointerId);
    if (target?.role !== "aim") return;
    const finger = { pointer: event.pointerId, from: targets.point(event), hasMoved: false };
    aim = { target, angle: 0, strength: 0, finger };
  });
  element.addEventListener("pointermove", pull);
  element.addEventListener("pointerup", release, true); // captured: a pull must not be read as a tap
  element.addEventListener("pointercancel", (event) => aim?.finger?.pointer === event.pointerId && abandon());
  element.addEventListener("keydown", steer, true);
  element.addEventListener("focusout", () => aim && !aim.finger && abandon());

  /** @param {Target} target */
  return (target) => {
    const heading = sure(target.sling).heading ?? (target.box[0] < targets.width / 2 ? 0 : 180);
    aim = { target, angle: (heading * Math.PI) / 180, strength: 0.5 };
    spoken.textContent = "Gauche et droite pour viser, haut et bas pour la force, Entrée pour tirer.";
    draw();
  };
}
