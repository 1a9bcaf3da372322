/** The keys with which the pupils enter what happened. */
import { button, h, STRONG, setAria } from "../shared/dom.js";

/** @import { SheetPage } from "../shared/protocol.ts" */

/** @param {Element} key */
const isDown = (key) => key.matches("[aria-pressed=true]");

/** @param {HTMLElement} element */
export const pressedKeys = (element) => [...element.querySelectorAll("button")].filter(isDown).map((key) => key.value);

/**
 * Those named in `down` begin pressed.
 * @param {SheetPage["keys"]} rows @param {string[]} down @param {(entry: string[]) => void} enter
 */
export function keyRows(rows, down, enter) {
  const groups = rows.map(([title, labels, choose]) => {
    /** @param {HTMLButtonElement} key */
    function press(key) {
      const wasDown = isDown(key);
      if (choose === "one") for (const other of keys) setAria(other, "pressed", false);
      setAria(key, "pressed", !wasDown);
    }
    /** @type {HTMLButtonElement[]} */
    const keys = labels.map(([value, label], at) =>
      choose === "at once"
        ? button(label, () => enter([value]), { value })
        : button(label, () => press(keys[at]), { value, "aria-pressed": `${down.includes(value)}` }),
    );
    return h("div", { class: "jeux-row", role: "group", "aria-label": title }, h("b", {}, title), keys);
  });
  const element = h("div", { class: "jeux-keys" }, groups);
  const confirm = button("Noter", () => enter(pressedKeys(element)), { ...STRONG, value: "noter" });
  if (rows.some(([, , choose]) => choose !== "at once")) element.append(confirm);
  return element;
}
