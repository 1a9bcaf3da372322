/** What cannot work in a folder. */
import { find, h } from "../shared/dom.js";
import { IS_FOLDER } from "./place.js";

/** Firefox gives each file a storage of its own. */
export function warnOfSeparateStorage() {
  if (!IS_FOLDER || !navigator.userAgent.includes("Firefox/")) return;
  const words =
    "Dans un dossier, Firefox garde le travail de chaque page à part\u00a0: un jeu inventé ne te suit pas d’un atelier à " +
    "l’autre, et «\u00a0Effacer\u00a0» n’efface pas les parties. Ouvre plutôt les jeux avec Edge ou Chrome.";
  find(document, "main").before(h("p", { class: "jeux-notice", role: "note" }, words));
}
