import { MOST_FILE_BYTES } from "./protocol.ts";
import { sure } from "./sure.js";

/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes */
/** @typedef {Node | string | false | 0 | null | undefined} Child What is falsy is left out. */
/** @typedef {Child | Child[]} Content */

/**
 * Build an element. Strings become text nodes, so that nothing a user typed is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Content[]} content
 */
export function h(tag, attributes = {}, ...content) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...content);
  return element;
}

/** Replace what it holds. @param {Element} element @param {Content[]} content */
export function fill(element, ...content) {
  element.replaceChildren(...content.flat().flatMap((child) => child || []));
}

/** @param {Content} label @param {EventListener} onclick @param {Attributes} attributes */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", class: "jeux-button", onclick, ...attributes }, label);
}

/** The attributes of a button that is the thing to do next. */
export const STRONG = { class: "jeux-button jeux-strong" };
/** Those of a button that opens a dialog. */
export const OPENS = { "aria-haspopup": "dialog" };
/** Those of a button whose second tap is meant. */
export const REPEATS = { "data-repeats": true };

/** @param {"ul" | "ol"} tag @param {Content[]} items @param {Attributes} attributes */
export function list(tag, items, attributes = {}) {
  const rows = items.map((item) => item && h("li", {}, item));
  return h(tag, attributes, rows);
}

/** One for each line. @param {string} text */
export const paragraphs = (text) => text.split("\n").map((line) => h("p", {}, line));

/** @param {Element} svg */
export const addGroup = (svg) => svg.appendChild(document.createElementNS(svg.namespaceURI, "g"));

/** It throws if there is none. @type {(root: ParentNode, selector: string) => HTMLElement} */
export const find = (root, selector) => sure(root.querySelector(selector));

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const findAll = (root, selector) => [...root.querySelectorAll(selector)].filter(isHtml);

/** @param {Element} element */
const isHtml = (element) => element instanceof HTMLElement;

/**
 * The element of that kind on which, or inside which, it happened.
 * @type {(event: Event, selector: string) => HTMLElement | null}
 */
export const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * Change a text only if it differs, so that a live region does not repeat itself.
 * @param {Node} element @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(element: Element, state: "pressed" | "disabled", isSo: boolean) => void} */
export const setAria = (element, state, isSo) => element.setAttribute(`aria-${state}`, `${isSo}`);

/**
 * Keep JupyterLab's shortcuts, which take the arrows and the digits, out of this element.
 * @param {HTMLElement} element
 */
export function claim(element) {
  element.setAttribute("data-lm-suppress-shortcuts", "true");
  element.lang = "fr";
}

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)} min ${`${seconds % 60}`.padStart(2, "0")}`;

/** @param {string} name @param {string} type @param {string} text */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A hidden input, to be clicked. `take` gets the bytes of each file that is chosen, even twice in a row.
 * One byte over the limit is all that a presenter needs to see.
 * @param {(bytes: ArrayBuffer) => void} take
 */
export function filePicker(take) {
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) take(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer());
    picker.value = "";
  });
  return picker;
}
