/** One finger, or the mouse, from its press to its release: what it is on, and whether it looks like a tap. */
import { within } from "./dom.js";

const SLIP = 16; // pixels of travel, beyond which it is a drag
const [THUMB, PALM] = [70, 130]; // pixels across
const [LONGEST_TAP, LONGEST_THUMB] = [1500, 500]; // milliseconds

export const CONTROL = "button, a, input, select, textarea, summary, label";
export const TYPED = "textarea, input[type=text]";
const LAYER = "dialog, .jeux-card, .jeux-replay, body";
const BOARD = "[data-moves]";

/** @param {PointerEvent} one @param {PointerEvent} other */
export const distance = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** @param {Element} control */
function lookOf(control) {
  const { x, y, width } = control.getBoundingClientRect();
  return `${control.textContent} ${[x, y, width].map((length) => Math.round(length / 8))}`;
}

/** What was on offer round a press, before it had any effect. @param {PointerEvent} down */
function surroundings(down) {
  const layer = within(down, BOARD) ? null : within(down, LAYER);
  const controls = [...(layer?.querySelectorAll(CONTROL) ?? [])].filter((control) => control.closest(".jeux"));
  return new Map(controls.map((control) => [control, lookOf(control)]));
}

export class Contact {
  hasMoved = false;
  isSecond = false; // of a double tap
  isOvertaken = false; // by another touch, which is the one that is meant
  isJudgedByTable = false;
  isSpent = false; // no click is to come of it

  /** @param {PointerEvent} down */
  constructor(down) {
    this.down = down;
    this.control = within(down, CONTROL);
    this.board = within(down, BOARD);
    this.breadth = Math.max(down.width, down.height);
    this.around = surroundings(down);
  }

  /** @param {PointerEvent} event */
  move(event) {
    this.breadth = Math.max(this.breadth, event.width, event.height);
    this.hasMoved ||= distance(event, this.down) > SLIP;
  }

  /**
   * A second tap is meant if it goes to a neighbour that was already there, or to a control that is made to be
   * repeated.
   * @param {Contact} first
   */
  isMeantAfter(first) {
    const { control } = this;
    if (!control || first.around.get(control) !== lookOf(control)) return false;
    return control !== first.control || control.matches(`[data-repeats], ${TYPED}`);
  }

  /** @param {PointerEvent} up */
  wasResting(up) {
    if (this.down.pointerType !== "touch") return false;
    if (this.isOvertaken || this.breadth >= PALM) return true;
    const longest = this.breadth < THUMB ? LONGEST_TAP : LONGEST_THUMB;
    return !this.hasMoved && up.timeStamp - this.down.timeStamp > longest;
  }
}
