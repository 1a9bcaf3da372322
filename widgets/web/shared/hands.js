/**
 * Children tap twice, and rest a hand on the glass. One watcher sees every pointer before the page does, and turns
 * what is not meant as a tap into a cancelled pointer, with no click after it.
 */
import { CONTROL, Contact, distance, TYPED } from "./contact.js";
import { within } from "./dom.js";
import { ECHO, NEAR } from "./taps.js";

const ECHO_OF_REPLY = 350; // milliseconds from a tap's reply, on a slow line
const TOGETHER = 40; // milliseconds: touches that land at once are one hand

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Contact} contact @param {PointerEvent} up */
function cancel(contact, up) {
  contact.isSpent = true;
  up.stopImmediatePropagation();
  up.target?.dispatchEvent(new PointerEvent("pointercancel", up));
}

/** The field that was being typed in, if this is a press on a button. @param {Event} event */
function fieldLeftBy(event) {
  const field = document.activeElement;
  const isTyping = field instanceof HTMLElement && field.matches(`.jeux :is(${TYPED})`);
  return isTyping && within(event, ".jeux button") ? field : null;
}

/** A key that is held down is the keyboard's double tap. @param {KeyboardEvent} event */
function keyDown(event) {
  if (event.repeat && event.key === "Enter" && within(event, ".jeux :is(button, input)")) swallow(event);
}

function watchHands() {
  /** @type {Map<number, Contact>} */
  const contacts = new Map(); // by pointer
  /** @type {{ contact: Contact, up: PointerEvent, until: number, awaited: number } | undefined} */
  let last; // the last tap that acted, and until when it may be echoed
  /** @type {Contact | undefined} */
  let ended; // the one that the next click comes from

  /** @param {PointerEvent} down */
  function press(down) {
    if (down.isPrimary) contacts.clear();
    ended = undefined;
    if (!within(down, ".jeux")) return;
    const contact = new Contact(down);
    if (last) {
      const follows = (last.awaited > 0 || down.timeStamp < last.until) && distance(down, last.up) < NEAR;
      contact.isSecond = follows && !contact.isMeantAfter(last.contact);
      contact.isJudgedByTable = Boolean(contact.board) && contact.board === last.contact.board;
    }
    for (const other of contacts.values()) {
      if (down.timeStamp - other.down.timeStamp < TOGETHER) other.isOvertaken = contact.isOvertaken = true;
    }
    contacts.set(down.pointerId, contact);
  }

  /** @param {PointerEvent} up */
  function release(up) {
    const contact = contacts.get(up.pointerId);
    if (!contact) return;
    contact.move(up);
    contacts.delete(up.pointerId);
    ended = contact;
    if (contact.wasResting(up)) return cancel(contact, up);
    const earlier = [...contacts.values()].filter((other) => other.down.timeStamp < contact.down.timeStamp);
    for (const other of earlier) other.isOvertaken ||= !other.hasMoved;
    if (last && contact.isSecond && !contact.hasMoved && !contact.isJudgedByTable) {
      last.until = up.timeStamp + ECHO;
      return cancel(contact, up);
    }
    last = { contact, up, until: up.timeStamp + ECHO, awaited: 0 };
    // A browser makes no click while another touch is on the glass.
    if (contacts.size && !contact.hasMoved && !contact.control?.closest(".jeux-targets")) {
      contact.control?.click();
      contact.isSpent = true;
    }
  }

  /**
   * A field is left only now. Left at the press, its change would redraw the button under the finger, and lose the tap.
   * @param {MouseEvent} event
   */
  function click(event) {
    if (!event.detail) return;
    if (ended?.isSpent) swallow(event);
    else fieldLeftBy(event)?.blur();
  }

  /** @param {MouseEvent} event */
  function mouseDown(event) {
    const isUnmeant = ended?.isSpent || [...contacts.values()].some(({ isSecond }) => isSecond);
    if (fieldLeftBy(event) || (isUnmeant && within(event, CONTROL))) event.preventDefault();
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointermove", (event) => contacts.get(event.pointerId)?.move(event), true);
  addEventListener("pointerup", release, true);
  addEventListener("pointercancel", (event) => contacts.delete(event.pointerId), true);
  addEventListener("click", click, true);
  addEventListener("mousedown", mouseDown, true);
  addEventListener("keydown", keyDown, true);

  return {
    /** On a game's board, only the table can tell 11 typed on a keypad from a double tap. @param {Event} event */
    isSecondTap(event) {
      if (!(event instanceof PointerEvent)) return false;
      const contact = event.type === "pointerup" ? ended : contacts.get(event.pointerId);
      return Boolean(contact?.isSecond && !contact.hasMoved);
    },

    /** A request that a tap has just made keeps that tap open until its reply. Gives what to call then. */
    awaitReply() {
      let tap = last && performance.now() < last.until - ECHO / 2 ? last : null;
      if (tap) tap.awaited += 1;
      return () => {
        if (!tap) return;
        tap.awaited -= 1;
        tap.until = Math.max(tap.until, performance.now() + ECHO_OF_REPLY);
        tap = null;
      };
    },
  };
}

/**
 * Each widget brings its own copy of this module, and they all share the first one's watcher.
 * @type {Window & { jeuxHands?: ReturnType<typeof watchHands> }}
 */
const page = window;
page.jeuxHands ??= watchHands();
export const hands = page.jeuxHands;
