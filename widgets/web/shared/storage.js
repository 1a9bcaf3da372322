/** All that the browser keeps. Several tabs share it: each follows the others, and none writes over what it has not seen. */
import { isOwnPage, isReloaded } from "./page.js";

/** A name that has been released never changes: tablets hold work under it. */
export const KEYS = {
  match: (identity) => `jeux:partie:${identity}`,
  tally: (slug) => `jeux:questions:${slug}`,
  rungs: (slug) => `jeux:defis:${slug}`,
  sheet: (slug) => `jeux:feuille:${slug}`,
  stopwatch: (slug) => `jeux:feuille:${slug}:chrono`,
  invention: "jeux:invention",
  shelf: "jeux:etagere",
  step: "jeux:etape",
  variant: "jeux:variante",
  words: "jeux:mots",
  resume: "jeux:resume",
  wiped: "jeux:efface",
};

const WRITTEN = "jeux:written"; // the browser's own event leaves out the window that wrote, which in JupyterLab has every page
const RESUME_WITHIN = 15 * 60 * 1000; // a new Binder server can take minutes

/** Storage may be forbidden, in which case merely naming it throws. */
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const textAt = (key) => attempt(() => localStorage.getItem(key), null);
const parsed = (text) => attempt(() => JSON.parse(text), null);
const ourKeys = () => attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith("jeux:"));
const put = (key, text) => attempt(() => (localStorage.setItem(key, text), true), false);

export const recall = (key) => parsed(textAt(key));

/** Gives whether it was written. Matches that hold no work make room if need be. */
export function remember(key, value) {
  if (isOutlived()) return true;
  const text = JSON.stringify(value);
  const makeRoom = (other) => {
    if (!other.startsWith(KEYS.match("")) || other === key || !recall(other)?.spent) return false;
    localStorage.removeItem(other);
    return put(key, text);
  };
  const isWritten = put(key, text) || ourKeys().some(makeRoom);
  queueMicrotask(() => dispatchEvent(new Event(WRITTEN)));
  return isWritten;
}

/** A tablet freezes the tabs that are out of sight, and may drop their events. */
function onAnyChange(look, signal) {
  for (const type of ["storage", WRITTEN, "visibilitychange", "pageshow", "focus"]) addEventListener(type, look, { signal });
}

/**
 * A value that a page works on. `follow(value)` is called when another page has changed it, with null if it is gone;
 * `report(isSafe)` after each write. `write` gives way to a change that this page had missed, and then gives false.
 */
export function keep(key, { follow, report = () => {}, signal }) {
  let seen = textAt(key);
  const catchUp = () => {
    if (seen === textAt(key) || isOutlived()) return false;
    seen = textAt(key);
    follow(parsed(seen));
    return true;
  };
  const write = (value) => {
    const isThere = JSON.stringify(value) === textAt(key);
    if (!isThere && catchUp()) return false;
    report(isThere || remember(key, value));
    seen = textAt(key);
    return true;
  };
  onAnyChange(catchUp, signal);
  return { found: parsed(seen), write, catchUp };
}

// Wiping

const lastWipe = textAt(KEYS.wiped);
let isLeaving = false;

/** A page from before the last wipe stores nothing more, and starts again. JupyterLab, which is not ours to reload, only follows. */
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
  const asked = Date.now() - recall(KEYS.resume) < RESUME_WITHIN;
  if (asked) localStorage.removeItem(KEYS.resume);
  return asked || isReloaded();
}
