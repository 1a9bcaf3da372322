/**
 * All that the browser keeps. Several tabs share it: each follows the others, and none writes over what it has not
 * seen.
 */
import { isOwnPage, isReloaded } from "./page.js";

/** @import { Memory } from "./protocol.ts" */

/** A name that has been released never changes: tablets hold work under it. */
export const KEYS = {
  match: (/** @type {string} */ identity) => `jeux:partie:${identity}`,
  tally: (/** @type {string} */ slug) => `jeux:questions:${slug}`,
  rungs: (/** @type {string} */ slug) => `jeux:defis:${slug}`,
  sheet: (/** @type {string} */ slug) => `jeux:feuille:${slug}`,
  stopwatch: (/** @type {string} */ slug) => `jeux:feuille:${slug}:chrono`,
  progress: (/** @type {string} */ slug) => `jeux:parcours:${slug}`,
  reading: "jeux:lecture",
  taught: "jeux:classe",
  invention: "jeux:invention",
  shelf: "jeux:etagere",
  step: "jeux:etape",
  variant: "jeux:variante",
  words: "jeux:mots",
  resume: "jeux:resume",
  wiped: "jeux:efface",
};

// The browser's own event leaves out the window that wrote, which in JupyterLab has every page.
const WRITTEN = "jeux:written";
const RESUME_WITHIN = 15 * 60 * 1000; // a new Binder server can take minutes

/**
 * Storage may be forbidden, in which case merely naming it throws.
 * @template T @param {() => T} action @param {T} otherwise
 */
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** @param {string} key */
const textAt = (key) => attempt(() => localStorage.getItem(key), null);
/** @param {string | null} text */
const parsed = (text) => attempt(() => JSON.parse(text ?? "null"), null);
const ourKeys = () => attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith("jeux:"));

/** @param {string} key @param {string} text */
const put = (key, text) =>
  attempt(() => {
    localStorage.setItem(key, text);
    return true;
  }, false);

/** It is of the type that the caller declares, unless it is damaged. @type {<Value>(key: string) => Value | null} */
export const recall = (key) => parsed(textAt(key));

/** @param {string} key */
function isSpentMatch(key) {
  /** @type {Memory | null} */
  const match = key.startsWith(KEYS.match("")) ? recall(key) : null;
  return match?.spent;
}

/** Those that hold work. @param {string} prefix */
export const matchKeysUnder = (prefix) =>
  ourKeys().filter((key) => key.startsWith(prefix) && isSpentMatch(key) === false);

/**
 * Gives whether it was written. Matches that hold no work make room if need be.
 * @param {string} key @param {unknown} value
 */
export function remember(key, value) {
  if (isOutlived()) return true;
  const text = JSON.stringify(value);
  /** @param {string} other */
  const makeRoom = (other) => {
    if (other === key || !isSpentMatch(other)) return false;
    localStorage.removeItem(other);
    return put(key, text);
  };
  const isWritten = put(key, text) || ourKeys().some(makeRoom);
  queueMicrotask(() => dispatchEvent(new Event(WRITTEN)));
  return isWritten;
}

/**
 * A tablet freezes the tabs that are out of sight, and may drop their events.
 * @param {() => void} look @param {AbortSignal} [signal]
 */
function onAnyChange(look, signal) {
  const changes = ["storage", WRITTEN, "visibilitychange", "pageshow", "focus"];
  for (const type of changes) addEventListener(type, look, { signal });
}

/**
 * A value that a page works on. `follow(value)` is called when another page has changed it, with null if it is gone;
 * `report(isSafe)` after each write. `write` gives way to a change that this page had missed, and then gives false.
 * @template Value
 * @param {string} key
 * @param {{ follow: (value: Value | null) => void, report?: (isSafe: boolean) => void, signal: AbortSignal }} page
 */
export function keep(key, { follow, report = () => {}, signal }) {
  let seen = textAt(key);
  const catchUp = () => {
    if (seen === textAt(key) || isOutlived()) return false;
    seen = textAt(key);
    follow(parsed(seen));
    return true;
  };
  /** @param {Value} value */
  const write = (value) => {
    const isThere = JSON.stringify(value) === textAt(key);
    if (!isThere && catchUp()) return false;
    report(isThere || remember(key, value));
    seen = textAt(key);
    return true;
  };
  onAnyChange(catchUp, signal);
  /** @type {Value | null} */
  const found = parsed(seen);
  return { found, write, catchUp };
}

// Wiping

const lastWipe = textAt(KEYS.wiped);
let isLeaving = false;

/**
 * A page from before the last wipe stores nothing more, and starts again. JupyterLab, which is not ours to reload, only
 * follows.
 */
function isOutlived() {
  if (!isLeaving && isOwnPage() && textAt(KEYS.wiped) !== lastWipe) {
    isLeaving = true;
    location.reload();
  }
  return isLeaving;
}
onAnyChange(isOutlived);

/** « Effacer pour le groupe suivant ». The teacher's list of words is hers, not the last group's. */
export function wipe() {
  const what = "les parties, les bilans, les feuilles de marque, les défis réussis et tous les jeux inventés";
  if (!confirm(`Effacer de cet appareil ${what}\u202f?`)) return;
  for (const key of ourKeys()) if (key !== KEYS.words) localStorage.removeItem(key);
  put(KEYS.wiped, `${Date.now()}`);
  isLeaving = true;
  location.reload();
}

// Coming back

export const askToResume = () => remember(KEYS.resume, Date.now());

/** Whether this load continues the last one, rather than being a later visit. */
export function isResuming() {
  const asked = Date.now() - Number(recall(KEYS.resume)) < RESUME_WITHIN;
  if (asked) localStorage.removeItem(KEYS.resume);
  return asked || isReloaded();
}
