/** What lies over the whole page, even in full screen, and cannot be dismissed. */
import { fill, h } from "../shared/dom.js";

/** @import { Content } from "../shared/dom.js" */

/** @param {string} look @param {string} label */
export function cover(look, label) {
  const dialog = h("dialog", { class: `jeux-cover ${look}`, "aria-label": label, tabindex: -1 });
  let shown = "";
  const raise = () => shown && !dialog.open && dialog.showModal();
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("close", raise); // a second Escape closes it regardless
  document.addEventListener("fullscreenchange", () => dialog.close()); // so as to be on top again
  return {
    /** @param {string} key by which to know that it has changed @param {Content[]} content */
    show(key, ...content) {
      if (key === shown) return;
      shown = key;
      fill(dialog, ...content);
      if (!dialog.isConnected) document.body.append(dialog);
      raise();
      dialog.focus();
    },
    hide() {
      shown = "";
      dialog.close();
      dialog.remove();
    },
  };
}
