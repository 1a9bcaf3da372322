/** What this device has done in each game, for the home page and the first visit. */
import { KEYS, recall, remember } from "./storage.js";

/**
 * @typedef {object} Progress
 * @property {boolean} [played]
 * @property {boolean} [learnt]
 * @property {boolean} [won]
 * @property {string | null} [resume] the link parameters of a match that is under way
 * @property {number} [at] when that match was last played
 */

/** @param {string} slug @returns {Progress} */
export const progressIn = (slug) => ({ .../** @type {Progress | null} */ (recall(KEYS.progress(slug))) });

/** @param {string} slug @param {Progress} news */
export function noteProgress(slug, news) {
  const known = progressIn(slug);
  if (JSON.stringify({ ...known, ...news }) !== JSON.stringify(known))
    remember(KEYS.progress(slug), { ...known, ...news });
}

/** @param {string} slug @returns {Set<string | null>} */
export function solvedRungs(slug) {
  /** @type {string[] | null} */
  const names = recall(KEYS.rungs(slug));
  return new Set(Array.isArray(names) ? names : []);
}
