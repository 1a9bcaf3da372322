/** The warning that the browser is not keeping the pupil's work. */
import { button, h } from "./dom.js";

/**
 * Gives its `element`, and `report(isSafe)` for the storage. `save` offers the work as a file.
 * @param {string} what @param {false | (() => void)} [save]
 */
export function unsavedWarning(what, save) {
  const words = h("span", {}, `Cet appareil n’arrive pas à garder ${what}.`);
  const attributes = { class: "jeux-unsaved", "data-tone": "refusal", role: "alert", hidden: true };
  const element = h("div", attributes, words, save && button("Enregistrer", save));
  /** @param {boolean} isSafe */
  const report = (isSafe) => element.toggleAttribute("hidden", isSafe);
  return { element, report };
}
