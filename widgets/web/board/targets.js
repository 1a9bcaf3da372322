/** A scene's targets as real buttons: one tab stop, arrow keys between them, and forgiving taps. */
import { h } from "../shared/dom.js";
import { plainLetters } from "../shared/letters.js";
import { sure } from "../shared/sure.js";
import { ARROWS, centreOf, cheapest, distance, encloses, gapTo, isCutOut } from "./geometry.js";

/** @import { Pictured, Target } from "../shared/protocol.ts" */
/** @import { Point } from "./geometry.js" */

const REACH = 14; // a tap this close to a target, in scene units, still takes it
/** @type {Record<string, number>} */
const PAGES = { PageUp: -1, PageDown: 1 }; // through every target in turn, however crooked the board

export class Targets {
  width = 0;
  height = 0;
  releasedAt = -Infinity;
  /** @type {Target[]} */
  targets = [];
  /** @type {Target[]} */
  zones = []; // they only take drops, and have no button
  /** @type {Map<string, HTMLButtonElement>} */
  buttons = new Map();
  /** @type {WeakMap<HTMLButtonElement, string>} */
  looks = new WeakMap();
  /** @type {Map<number, Target>} */
  pressed = new Map(); // by pointer

  /**
   * `attribute` names each button's target; `choose` is called for a tap or a key.
   * @param {HTMLElement} element @param {string} attribute @param {(target: Target, event: Event) => void} choose
   */
  constructor(element, attribute, choose) {
    this.element = element;
    this.attribute = attribute;
    this.choose = choose;
    element.classList.add("jeux-targets");
    element.addEventListener("pointerdown", (event) => this.press(event));
    element.addEventListener("pointerup", (event) => this.release(event));
    element.addEventListener("pointercancel", (event) => this.forget(event));
    element.addEventListener("click", (event) => this.click(event));
    element.addEventListener("keydown", (event) => this.key(event));
    element.addEventListener("contextmenu", (event) => event.pointerType === "touch" && event.preventDefault());
    element.addEventListener("focusin", (event) => this.rove(event.target));
  }

  /**
   * Buttons are kept from one scene to the next, and with them the focus.
   * @param {Pick<Pictured, "width" | "height" | "targets">} scene
   */
  show({ width, height, targets }) {
    const focused = this.named(document.activeElement);
    [this.width, this.height] = [width, height];
    this.zones = targets.filter((target) => target.role === "zone");
    this.targets = targets.filter((target) => target.role !== "zone");
    for (const [name, button] of this.buttons) {
      if (this.targets.some((target) => target.name === name)) continue;
      button.remove();
      this.buttons.delete(name);
    }
    for (const target of this.targets) this.place(target);
    const buttons = [...this.buttons.values()];
    if (!buttons.some((button) => button.tabIndex === 0)) this.rove(buttons[0]);
    if (focused && !this.buttons.has(focused.name)) {
      this.focus(cheapest(this.targets, (target) => gapTo(target, centreOf(focused))));
    }
  }

  /** @param {Target} target */
  add({ name, role }) {
    const button = h("button", { type: "button", tabindex: "-1", [this.attribute]: name });
    this.buttons.set(name, button);
    // A field lies under the others.
    if (role === "field") this.element.prepend(button);
    else this.element.append(button);
    return button;
  }

  /** @param {Target} target */
  place(target) {
    const button = this.buttons.get(target.name) ?? this.add(target);
    const look = `${[this.width, this.height, target.box, target.label, target.role, target.draggable]}`;
    if (this.looks.get(button) === look) return;
    this.looks.set(button, look);
    button.setAttribute("aria-label", target.label);
    button.classList.toggle("jeux-draggable", target.draggable || target.role === "aim");
    button.classList.toggle("jeux-open-field", target.role === "field");
    button.style.cssText = this.cssBox(target.box);
  }

  /** @param {Target["box"]} box */
  cssBox([x, y, width, height]) {
    const [left, across] = [x, width].map((length) => (100 * length) / this.width);
    const [top, down] = [y, height].map((length) => (100 * length) / this.height);
    return `left: ${left}%; top: ${top}%; width: ${across}%; height: ${down}%`;
  }

  /** Lay SVG `content`, in the scene's units, over the board. @param {string} name @param {string} content */
  layer(name, content) {
    const frame = `viewBox="0 0 ${this.width} ${this.height}" stroke-linecap="round" stroke-linejoin="round"`;
    this.element.insertAdjacentHTML("beforeend", `<svg class="${name}" aria-hidden="true" ${frame}>${content}</svg>`);
    return sure(this.element.lastElementChild);
  }

  /** On a French keyboard, the top row gives its digits only with Shift. @param {KeyboardEvent} event */
  keyed({ key, code }) {
    return this.withKey(code.match(/^Digit(\d)$/)?.[1]) ?? this.withKey(key === "." ? "," : plainLetters(key));
  }

  /** @param {string} [key] */
  withKey(key) {
    return key ? this.targets.find((target) => target.key === key) : undefined;
  }

  /** @param {EventTarget | null} element */
  named(element) {
    return this.targets.find((target) => this.buttons.get(target.name) === element);
  }

  /** @param {MouseEvent} event @returns {Point} */
  point({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return [((clientX - left) * this.width) / width, ((clientY - top) * this.height) / height];
  }

  /**
   * The target under a point (the one with the nearest centre, if several), or else the nearest within reach.
   * @param {Point} point
   */
  at(point, among = this.targets) {
    const fields = among.filter(({ role }) => role === "field");
    const things = among.filter((target) => target.role !== "field" && !isCutOut(target));
    /** @param {Target[]} some */
    const under = (some) =>
      cheapest(some, (target) => (gapTo(target, point) ? Infinity : distance(centreOf(target), point)));
    return (
      among.filter((target) => isCutOut(target) && encloses(target.area, point)).pop() ??
      under(things) ??
      things.find((target) => encloses(target.area, point)) ??
      under(fields) ??
      cheapest(among, (target) => (gapTo(target, point) <= REACH ? gapTo(target, point) : Infinity))
    );
  }

  /** @param {PointerEvent} event */
  press(event) {
    const target = event.button === 0 && this.at(this.point(event));
    if (!target) return;
    this.pressed.set(event.pointerId, target);
    this.buttons.get(target.name)?.classList.toggle("jeux-pressed", !isCutOut(target));
    this.element.setPointerCapture(event.pointerId);
  }

  /** A finger may slip a little, and still mean a tap. @param {PointerEvent} event */
  release(event) {
    const target = this.forget(event);
    const point = this.point(event);
    if (target && (gapTo(target, point) <= REACH || encloses(target.area, point))) this.choose(target, event);
  }

  /** @param {PointerEvent} event */
  forget(event) {
    const target = this.pressed.get(event.pointerId);
    this.releasedAt = event.timeStamp;
    this.pressed.delete(event.pointerId);
    if (target) this.buttons.get(target.name)?.classList.remove("jeux-pressed");
    return target;
  }

  /** Enter, Space and screen readers click without a pointer. @param {MouseEvent} event */
  click(event) {
    const target = this.named(event.target);
    const followsTap = event.detail > 0 && event.timeStamp - this.releasedAt < 1000;
    if (target && !followsTap) this.choose(target, event);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const current = this.named(event.target);
    const typed = !(current && event.key === "Enter") && this.keyed(event);
    if (typed) {
      this.choose(typed, event);
      this.focus(this.withKey("enter"));
    } else if (current && event.key in ARROWS) {
      this.focus(this.towards(current, ARROWS[event.key]));
    } else if (current && event.key in PAGES) {
      this.focus(this.targets.at((this.targets.indexOf(current) + PAGES[event.key]) % this.targets.length));
    } else return;
    event.preventDefault();
  }

  /** @param {Target} current @param {Point} direction */
  towards(current, [dx, dy]) {
    const [x0, y0] = centreOf(current);
    return cheapest(this.targets, (target) => {
      const [x, y] = centreOf(target);
      const ahead = (x - x0) * dx + (y - y0) * dy;
      return ahead > 1 ? ahead + 2 * Math.abs((x - x0) * dy - (y - y0) * dx) : Infinity;
    });
  }

  /** @param {Target} [target] */
  focus(target) {
    if (target) this.buttons.get(target.name)?.focus({ preventScroll: true });
  }

  /** @param {EventTarget | null} chosen */
  rove(chosen) {
    if (!this.named(chosen)) return;
    for (const button of this.buttons.values()) button.tabIndex = button === chosen ? 0 : -1;
  }
}
