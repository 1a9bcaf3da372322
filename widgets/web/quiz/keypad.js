/** Keys for a typed answer. A tablet's own would cover the picture, and its numeric one may have no comma. */
import { button, h, REPEATS } from "../shared/dom.js";

const LONGEST = 12;

/** They write in the field that last had the focus. @param {HTMLInputElement[]} fields @param {boolean} hasComma */
export function keypad(fields, hasComma) {
  let [field] = fields;
  for (const each of fields) each.addEventListener("focus", () => choose(each));

  /** @param {HTMLInputElement} chosen */
  function choose(chosen) {
    field = chosen;
    for (const each of fields) each.toggleAttribute("data-chosen", each === chosen);
  }

  /** @param {string} text */
  function write(text) {
    field.value = text.slice(0, LONGEST);
    field.removeAttribute("data-tried");
  }

  /** @param {string} sign @param {string} label @param {(typed: string) => string} change */
  const key = (sign, label, change) =>
    button(sign, () => write(change(field.value)), {
      ...REPEATS,
      "aria-label": label,
      tabindex: -1,
    });
  /** An answer that was tried gives way to the next digit. @param {string} sign @param {string} label */
  const typing = (sign, label) => key(sign, label, (typed) => (field.hasAttribute("data-tried") ? "" : typed) + sign);

  choose(field);
  return h(
    "div",
    { class: "jeux-keypad", role: "group", "aria-label": "Pavé de chiffres" },
    [..."1234567890"].map((digit) => typing(digit, `Chiffre ${digit}`)),
    hasComma && typing(",", "Virgule"),
    key("←", "Effacer un chiffre", (typed) => typed.slice(0, -1)),
  );
}
