/**
 * Children tap twice, and rest a hand on the glass. One watcher sees every pointer before the page does, and turns
 * what is not meant as a tap into a cancelled pointer, with no click after it.
 */

import { ECHO, NEAR } from "./taps.js";

const ECHO_OF_REPLY = 350; // milliseconds from a tap's reply, on a slow line
const SLIP = 16; // pixels of travel, beyond which it is a drag
const TOGETHER = 40; // milliseconds: touches that land at once are one hand
const [THUMB, PALM] = [70, 130]; // pixels across
const [LONGEST_TAP, LONGEST_THUMB] = [1500, 500]; // milliseconds

const CONTROL = "button, a, input, select, textarea, summary, label";
const LAYER = "dialog, .jeux-card, .jeux-replay, body";
const TYPED = "textarea, input[type=text]";
const BOARD = "[data-moves]";

const distance = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

function lookOf(control) {
  const { x, y, width } = control.getBoundingClientRect();
  return `${control.textContent} ${[x, y, width].map((length) => Math.round(length / 8))}`;
}

/** What was on offer round a press, before it had any effect. */
function surroundings({ target }) {
  const controls = target.closest(BOARD) ? [] : [...target.closest(LAYER).querySelectorAll(CONTROL)];
  return new Map(controls.filter((control) => control.closest(".jeux")).map((control) => [control, lookOf(control)]));
}

/** A second tap is meant if it goes to a neighbour that was already there, or to a control that is made to be repeated. */
function isMeant(first, control) {
  if (!control || first.around.get(control) !== lookOf(control)) return false;
  return control !== first.control || control.matches(`[data-repeats], ${TYPED}`);
}

function isResting({ down, breadth, hasMoved, isOvertaken }, up) {
  if (down.pointerType !== "touch") return false;
  if (isOvertaken || breadth >= PALM) return true;
  return !hasMoved && up.timeStamp - down.timeStamp > (breadth < THUMB ? LONGEST_TAP : LONGEST_THUMB);
}

function watchHands() {
  const contacts = new Map(); // by pointer
  let last = null; // the last tap that acted, and until when it may be echoed
  let ended = null; // the contact that the next click comes from

  function press(down) {
    if (down.isPrimary) contacts.clear();
    ended = null;
    if (!down.target.closest?.(".jeux")) return;
    const control = down.target.closest(CONTROL);
    const board = down.target.closest(BOARD);
    const follows = last && (last.awaited > 0 || down.timeStamp < last.until) && distance(down, last.at) < NEAR;
    const contact = { down, control, board, breadth: Math.max(down.width, down.height), around: surroundings(down) };
    contact.isSecond = Boolean(follows) && !isMeant(last, control);
    contact.isJudgedByTable = Boolean(board) && board === last?.board;
    for (const other of contacts.values()) {
      if (down.timeStamp - other.down.timeStamp < TOGETHER) other.isOvertaken = contact.isOvertaken = true;
    }
    contacts.set(down.pointerId, contact);
  }

  function move(event) {
    const contact = contacts.get(event.pointerId);
    if (!contact) return;
    contact.breadth = Math.max(contact.breadth, event.width, event.height);
    contact.hasMoved ||= distance(event, contact.down) > SLIP;
  }

  function release(up) {
    const contact = contacts.get(up.pointerId);
    if (!contact) return;
    move(up);
    contacts.delete(up.pointerId);
    ended = contact;
    if (isResting(contact, up)) return cancel(contact, up);
    const earlier = [...contacts.values()].filter((other) => other.down.timeStamp < contact.down.timeStamp);
    for (const other of earlier) other.isOvertaken ||= !other.hasMoved;
    if (contact.isSecond && !contact.hasMoved && !contact.isJudgedByTable) {
      last.until = up.timeStamp + ECHO;
      return cancel(contact, up);
    }
    last = { ...contact, at: up, until: up.timeStamp + ECHO, awaited: 0 };
    // A browser makes no click while another touch is on the glass.
    if (contacts.size && !contact.hasMoved && !contact.control?.closest(".jeux-targets")) {
      contact.control?.click();
      contact.isSpent = true;
    }
  }

  function cancel(contact, up) {
    contact.isSpent = true;
    up.stopImmediatePropagation();
    up.target.dispatchEvent(new PointerEvent("pointercancel", up));
  }

  /** A field is left only now. Left at the press, its change would redraw the button under the finger, and lose the tap. */
  function click(event) {
    if (event.detail && ended?.isSpent) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.detail && leavesField(event)) document.activeElement.blur();
  }

  const leavesField = ({ target }) => target.closest?.(".jeux button") && document.activeElement?.matches(`.jeux :is(${TYPED})`);

  function mouseDown(event) {
    const isUnmeant = ended?.isSpent || [...contacts.values()].some(({ isSecond }) => isSecond);
    if (leavesField(event) || (isUnmeant && event.target.closest?.(CONTROL))) event.preventDefault();
  }

  /** A key that is held down is the keyboard's double tap. */
  function keyDown(event) {
    if (event.repeat && event.key === "Enter" && event.target.closest?.(".jeux :is(button, input)")) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  const pointercancel = ({ pointerId }) => contacts.delete(pointerId);
  const listeners = { pointerdown: press, pointermove: move, pointerup: release, pointercancel, click };
  for (const [type, listener] of Object.entries({ ...listeners, mousedown: mouseDown, keydown: keyDown })) {
    addEventListener(type, listener, true);
  }

  return {
    /** On a game's board, only the table can tell 11 typed on a keypad from a double tap. */
    isSecondTap({ pointerId, type }) {
      const contact = type === "pointerup" ? ended : contacts.get(pointerId);
      return Boolean(contact?.isSecond && !contact.hasMoved);
    },

    /** A request that a tap has just made keeps that tap open until its reply. Gives what to call then. */
    awaitReply() {
      const tap = last && performance.now() < last.until - ECHO / 2 ? last : {};
      tap.awaited += 1;
      let isAwaited = true;
      return () => {
        if (isAwaited) Object.assign(tap, { awaited: tap.awaited - 1, until: Math.max(tap.until, performance.now() + ECHO_OF_REPLY) });
        isAwaited = false;
      };
    },
  };
}

/** Each widget brings its own copy of this module, and they all share the first one's watcher. */
export const hands = (window.jeuxHands ??= watchHands());
