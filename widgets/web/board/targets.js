/** A scene's targets as real buttons: one tab stop, arrow keys between them, and forgiving taps. */
import { h } from "../shared/dom.js";

const REACH = 14; // a tap this close to a target, in scene units, still takes it
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAGES = { PageUp: -1, PageDown: 1 }; // through every target in turn, however crooked the board

export const centreOf = ({ box: [x, y, width, height] }) => [x + width / 2, y + height / 2];

function gapTo({ box: [left, top, width, height] }, [x, y]) {
  return Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height));
}

export function encloses(outline, [x, y]) {
  const crossings = outline.filter(([x1, y1], index) => {
    const [x2, y2] = outline[(index + 1) % outline.length];
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossings.length % 2 === 1;
}

/** Whether a piece is taken by its outline alone, its box being only for the keyboard. */
export const isCutOut = ({ grip, area }) => Boolean(grip && area.length && !grip.inSlot);

function cheapest(items, cost) {
  const costed = items.map((item) => [cost(item), item]).filter(([value]) => value < Infinity);
  return costed.sort(([a], [b]) => a - b)[0]?.[1];
}

export class Targets {
  /** `attribute` names each button's target; `choose(target, event)` is called for a tap or a key. */
  constructor(element, attribute, choose) {
    Object.assign(this, { element, attribute, choose, targets: [], buttons: new Map(), pressed: new Map() });
    element.classList.add("jeux-targets");
    element.addEventListener("pointerdown", (event) => this.press(event));
    element.addEventListener("pointerup", (event) => this.release(event));
    element.addEventListener("pointercancel", (event) => this.forget(event));
    element.addEventListener("click", (event) => this.click(event));
    element.addEventListener("keydown", (event) => this.key(event));
    element.addEventListener("contextmenu", (event) => event.pointerType === "touch" && event.preventDefault());
    element.addEventListener("focusin", (event) => this.rove(event.target));
  }

  /** Buttons are kept from one scene to the next, and with them the focus. */
  show({ width, height, targets }) {
    const focused = this.named(document.activeElement);
    Object.assign(this, { width, height, zones: targets.filter((target) => target.role === "zone") });
    this.targets = targets.filter((target) => target.role !== "zone");
    for (const [name, button] of this.buttons) {
      if (this.targets.some((target) => target.name === name)) continue;
      button.remove();
      this.buttons.delete(name);
    }
    for (const target of this.targets) {
      const look = `${[width, height, target.box, target.label, target.role, target.draggable]}`;
      if (this.buttons.get(target.name)?.look !== look) this.place(target).look = look;
    }
    const buttons = [...this.buttons.values()];
    if (!buttons.some((button) => button.tabIndex === 0)) this.rove(buttons[0]);
    if (focused && !this.buttons.has(focused.name)) {
      this.focus(cheapest(this.targets, (target) => gapTo(target, centreOf(focused))));
    }
  }

  place(target) {
    if (!this.buttons.has(target.name)) {
      const created = h("button", { type: "button", tabindex: "-1", [this.attribute]: target.name });
      this.buttons.set(target.name, created);
      if (target.role === "field") this.element.prepend(created); // under the others
      else this.element.append(created);
    }
    const button = this.buttons.get(target.name);
    button.setAttribute("aria-label", target.label);
    button.classList.toggle("jeux-draggable", target.draggable || target.role === "aim");
    button.classList.toggle("jeux-open-field", target.role === "field");
    Object.assign(button.style, this.cssBox(target.box));
    return button;
  }

  cssBox([x, y, width, height]) {
    const across = (length) => `${(100 * length) / this.width}%`;
    const down = (length) => `${(100 * length) / this.height}%`;
    return { left: across(x), top: down(y), width: across(width), height: down(height) };
  }

  /** Lay SVG `content`, in the scene's units, over the board. */
  layer(name, content) {
    const frame = `viewBox="0 0 ${this.width} ${this.height}" stroke-linecap="round" stroke-linejoin="round"`;
    this.element.insertAdjacentHTML("beforeend", `<svg class="${name}" aria-hidden="true" ${frame}>${content}</svg>`);
    return this.element.lastElementChild;
  }

  /** On a French keyboard, the top row gives its digits only with Shift. */
  keyed({ key, code }) {
    const plain = key.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g, "");
    const withKey = (wanted) => wanted && this.targets.find((target) => target.key === wanted);
    return withKey(code.match(/^Digit(\d)$/)?.[1]) ?? withKey(plain);
  }

  named(element) {
    return this.targets.find((target) => this.buttons.get(target.name) === element);
  }

  point({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return [((clientX - left) * this.width) / width, ((clientY - top) * this.height) / height];
  }

  /** The target under a point (the one with the nearest centre, if several), or else the nearest within reach. */
  at(point, among = this.targets) {
    const fields = among.filter(({ role }) => role === "field");
    const things = among.filter((target) => target.role !== "field" && !isCutOut(target));
    const toCentre = (target) => Math.hypot(...centreOf(target).map((value, axis) => value - point[axis]));
    const under = (some) => cheapest(some, (target) => (gapTo(target, point) ? Infinity : toCentre(target)));
    return (
      among.filter((target) => isCutOut(target) && encloses(target.area, point)).pop() ??
      under(things) ??
      things.find((target) => encloses(target.area, point)) ??
      under(fields) ??
      cheapest(among, (target) => (gapTo(target, point) <= REACH ? gapTo(target, point) : Infinity))
    );
  }

  press(event) {
    const target = event.button === 0 && this.at(this.point(event));
    if (!target) return;
    this.pressed.set(event.pointerId, target);
    this.buttons.get(target.name).classList.toggle("jeux-pressed", !isCutOut(target));
    this.element.setPointerCapture(event.pointerId);
  }

  /** A finger may slip a little, and still mean a tap. */
  release(event) {
    const target = this.forget(event);
    const point = this.point(event);
    if (target && (gapTo(target, point) <= REACH || encloses(target.area, point))) this.choose(target, event);
  }

  forget(event) {
    const target = this.pressed.get(event.pointerId);
    this.releasedAt = event.timeStamp;
    this.pressed.delete(event.pointerId);
    this.buttons.get(target?.name)?.classList.remove("jeux-pressed");
    return target;
  }

  /** Enter, Space and screen readers click without a pointer. */
  click(event) {
    const target = this.named(event.target);
    const followsTap = event.detail > 0 && event.timeStamp - this.releasedAt < 1000;
    if (target && !followsTap) this.choose(target, event);
  }

  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const current = this.named(event.target);
    const typed = !(current && event.key === "Enter") && this.keyed(event);
    if (typed) {
      this.choose(typed, event);
      this.focus(this.targets.find((target) => target.key === "enter"));
    } else if (current && event.key in ARROWS) {
      this.focus(this.towards(current, ARROWS[event.key]));
    } else if (current && event.key in PAGES) {
      this.focus(this.targets.at((this.targets.indexOf(current) + PAGES[event.key]) % this.targets.length));
    } else return;
    event.preventDefault();
  }

  towards(current, [dx, dy]) {
    const [x0, y0] = centreOf(current);
    return cheapest(this.targets, (target) => {
      const [x, y] = centreOf(target);
      const ahead = (x - x0) * dx + (y - y0) * dy;
      return ahead > 1 ? ahead + 2 * Math.abs((x - x0) * dy - (y - y0) * dx) : Infinity;
    });
  }

  focus(target) {
    this.buttons.get(target?.name)?.focus({ preventScroll: true });
  }

  rove(chosen) {
    if (!this.named(chosen)) return;
    for (const button of this.buttons.values()) button.tabIndex = button === chosen ? 0 : -1;
  }
}
