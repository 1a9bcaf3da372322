/** How this device shows words. A link sets it, and the device keeps it. The page's classes are the one truth. */
import { linkParameters } from "./page.js";
import { YEARS } from "./protocol.ts";
import { KEYS, recall, remember } from "./storage.js";

/** By their link parameters. */
const CLASSES = { lecture: "jeux-easy", fruits: "jeux-fruits" };
const FRUITS = ["Pomme", "Cerise", "Poire", "Kiwi", "Prune"];
const CHANGED = "jeux:reading";

/** @typedef {keyof typeof CLASSES} Setting */

const root = document.documentElement;

/** @param {Setting} setting */
export const isOn = (setting) => root.classList.contains(CLASSES[setting]);

/** @param {Setting} setting @param {boolean} isWanted */
export function turn(setting, isWanted) {
  root.classList.toggle(CLASSES[setting], isWanted);
  remember(KEYS.reading, { lecture: isOn("lecture"), fruits: isOn("fruits") });
  dispatchEvent(new Event(CHANGED));
}

/** @param {() => void} follow @param {AbortSignal} [signal] */
export const onReading = (follow, signal) => addEventListener(CHANGED, follow, { signal });

/** So that nobody has to press « CE1 » in front of her partner. @param {string} year */
export const yearName = (year) => (isOn("fruits") && FRUITS[YEARS.indexOf(year)]) || year;

/** A quotation stays with its sentence. @param {string} text */
export const sentencesOf = (text) =>
  text
    .replace(/([.!?…](?:\s»)?) +(?=[\p{Lu}\d«])/gu, "$1\n")
    .split("\n")
    .map((sentence) => sentence.trim())
    .filter(Boolean);

// Each widget has its own copy of this module, and the first to run decides.
if (!root.hasAttribute("data-reading")) {
  root.toggleAttribute("data-reading", true);
  /** @type {Partial<Record<Setting, boolean>> | null} */
  const kept = recall(KEYS.reading);
  const settings = /** @type {Setting[]} */ (Object.keys(CLASSES));
  for (const setting of settings) root.classList.toggle(CLASSES[setting], kept?.[setting] === true);
  for (const setting of settings) {
    const asked = linkParameters().get(setting);
    if (asked !== null) turn(setting, !/^(non|false|0)/i.test(asked));
  }
}
