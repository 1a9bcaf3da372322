/** What lies over the whole page, even in full screen, and cannot be dismissed. */
import { fill, h } from "../shared/dom.js";

/** @import { Content } from "../shared/dom.js" */

/** From the lowest: the last that a browser shows is on top, whichever should be. */
const LAYERS = /** @type {const} */ (["ticket", "roll", "pause", "lost"]);
/** @type {HTMLDialogElement[]} */
const dialogs = [];

/** @param {typeof LAYERS[number]} layer @param {string} look @param {string} label */
export function cover(layer, look, label) {
  const dialog = h("dialog", { class: `jeux-cover jeux-${layer} ${look}`, "aria-label": label, tabindex: -1 });
  dialogs[LAYERS.indexOf(layer)] = dialog;
  let shown = "";

  function raise() {
    if (!shown || dialog.open) return;
    dialog.showModal();
    for (const higher of dialogs.slice(LAYERS.indexOf(layer) + 1).filter((other) => other.open)) {
      higher.close();
      higher.showModal();
    }
  }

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
