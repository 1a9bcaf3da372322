/** The buttons under the board: five at most, each with an icon and a word. */
import { h, OPENS, setAria, setText } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { sure } from "../shared/sure.js";
import { commandsIn, phone } from "./commands.js";
import { showMenu } from "./menu.js";

/** @import { Command } from "./commands.js" */
/** @import { Part, Table } from "./types.ts" */

/** @param {Table} table @param {AbortSignal} signal @returns {Part} */
export function toolbar(table, signal) {
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map(); // kept from one state to the next, and with them the focus
  const more = iconButton("more", "Plus", () => showMenu(table), OPENS);
  const element = h("div", { class: "jeux-toolbar", hidden: true }, more);

  /** @param {Command} command */
  function buttonOf({ name, icon, label, act, strong, idle, repeats, opens }) {
    const traits = { "data-command": name, "data-repeats": repeats, ...(opens && OPENS) };
    const control = buttons.get(name) ?? iconButton(icon, label, () => {}, traits);
    buttons.set(name, control);
    control.onclick = () => act(table);
    control.classList.toggle("jeux-strong", Boolean(strong));
    setText(sure(control.lastElementChild), label);
    setAria(control, "disabled", Boolean(idle)); // unlike `disabled`, it lets a button keep the keyboard's focus
    return control;
  }

  /** @type {Part} */
  const part = {
    element,
    update(state) {
      element.style.visibility = state.offered ? "hidden" : "";
      element.hidden = Boolean(state.lesson);
      if (state.lesson) return;
      const hadFocus = element.contains(document.activeElement);
      const row = [...commandsIn(table).shown.map(buttonOf), more];
      for (const control of buttons.values()) if (!row.includes(control)) control.remove();
      row.forEach((control, rank) => {
        if (element.children[rank] !== control) element.insertBefore(control, element.children[rank]);
      });
      if (hadFocus && !element.contains(document.activeElement)) row[0].focus({ preventScroll: true });
    },
  };
  phone.addEventListener("change", () => element.hidden || part.update(table.state()), { signal });
  return part;
}
