/** Line drawings on a square of 24, for the buttons. */
import { button, h } from "./dom.js";

/** @import { Attributes } from "./dom.js" */

const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  study: "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  play: "M7 4v16l13-8z",
  fresh: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  ladder: "M6 21V4h13l-3 4.5 3 4.5H6",
  players: "M9 4a3.5 3.5 0 1 0 .01 0M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6.5M19 15q3 2 3 5",
  more: "M4 6h16M4 12h16M4 18h16",
  learn: "m12 4 10 5-10 5L2 9zM6 11v6q6 4 12 0v-6M22 9v6",
  rule: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1zv14",
  listen: "M3 9v6h4l6 5V4L7 9zM16.5 9q2 3 0 6M19.5 6q4 6 0 12",
  zoom: "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6M10 7v6",
  next: "m9 5 7 7-7 7",
  previous: "m15 5-7 7 7 7",
  rewind: "m19 5-7 7 7 7M11 5l-7 7 7 7",
  skip: "m5 5 7 7-7 7M13 5l7 7-7 7",
  leave: "m6 6 12 12M18 6 6 18",
  hand: "M9 13V4a1.7 1.7 0 0 1 3.4 0v6l6 1.5q1.6.5 1.4 2.5L19 21h-9l-5.5-7q2-2 4.5 1z",
  check: "m4 13 5 5L20 6",
  screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const element = h("span", { class: "jeux-icon", "data-icon": name, "aria-hidden": "true" });
  element.innerHTML = `<svg viewBox="0 0 24 24"><path d="${PATHS[name]}"/></svg>`;
  return element;
}

export const HAND = PATHS.hand;

/** @param {IconName} name @param {string} label @param {EventListener} act @param {Attributes} attributes */
export const iconButton = (name, label, act, attributes = {}) =>
  button([icon(name), h("span", {}, label)], act, { "data-pictured": true, ...attributes });

/** Its word is only spoken. @param {IconName} name @param {string} label @param {EventListener} act */
export const roundButton = (name, label, act) =>
  button(icon(name), act, { class: "jeux-button jeux-round", "aria-label": label, title: label });
