/** Labelled controls, and the controls of the options that `forms.py` describes. */
import { h } from "./dom.js";

/** @import { Attributes, Content } from "./dom.js" */
/** @import { Field } from "./protocol.ts" */
/** @typedef {Field["menu"]} Menu Each value with its label. */

/** @param {() => void} submit @param {Content[]} content */
export function form(submit, ...content) {
  const element = h("form", {}, ...content);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** @param {string} label @param {HTMLElement} control @param {string | false} [note] */
export const field = (label, control, note) =>
  h("label", { class: "jeux-field" }, h("span", {}, label, note && h("small", {}, note)), control);

/** @param {boolean} checked */
export const checkbox = (checked) => h("input", { type: "checkbox", checked });

/** Of values that are their own labels. @param {string[]} values @returns {Menu} */
export const menuOf = (values) => values.map((value) => [value, value]);

/** @param {Menu} menu @param {string | number | undefined} value @param {Attributes} attributes */
export function select(menu, value, attributes = {}) {
  return h("select", attributes, optionsOf(menu, value));
}

/** @param {Menu} menu @param {string | number | undefined} value */
export const optionsOf = (menu, value) =>
  menu.map(([text, label]) => h("option", { value: text, selected: text === String(value) }, label));

/** Ticking or unticking the first does the same to the second. @param {Element} [leader] @param {Element} [follower] */
export function lead(leader, follower) {
  if (!(leader instanceof HTMLInputElement && follower instanceof HTMLInputElement)) return;
  leader.addEventListener("change", () => (follower.checked = leader.checked));
}

/** @param {Field} setting */
function settingControl({ value, menu, locked, multiline, switch: isSwitch }) {
  if (isSwitch) return h("input", { type: "checkbox", checked: value === "oui", disabled: locked });
  if (menu.length) return select(menu, value, { disabled: locked });
  if (multiline) return h("textarea", { rows: 4, disabled: locked, autocapitalize: "off", spellcheck: "false" }, value);
  return h("input", { type: "text", value, disabled: locked, maxlength: 200, autocapitalize: "off" });
}

/** @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control */
export function entryOf(control) {
  if (!(control instanceof HTMLInputElement) || control.type !== "checkbox") return control.value;
  return control.checked ? "oui" : "non";
}

/** @param {Field[]} settings */
export function settingFields(settings) {
  const controls = settings.map(settingControl);
  const rows = settings.map(({ label, locked, help, multiline }, index) => {
    const note = locked ? "Fixé par le lien de la classe." : (multiline || controls[index].type === "text") && help;
    const row = field(label, controls[index], note);
    row.toggleAttribute("data-stacked", multiline);
    return row;
  });
  const named = (/** @type {string} */ name) => controls[settings.findIndex((setting) => setting.name === name)];
  const entries = () => Object.fromEntries(settings.map(({ name }, index) => [name, entryOf(controls[index])]));
  return { rows, entries, named };
}
