/** A teacher's page keeps her choices in its address, so that a reload or a bookmark brings them back. */
import { isDashboard, linkParameters } from "../shared/page.js";
import { KEYS, recall, remember } from "../shared/storage.js";

/** Her class is also remembered from one day to the next. */
export function choices() {
  const parameters = linkParameters();
  /** @type {string | null} */
  const usual = recall(KEYS.taught);
  if (!parameters.has("annee") && typeof usual === "string") parameters.set("annee", usual);

  /** An empty value is dropped. @param {string} name @param {string} value */
  function choose(name, value) {
    if (value) parameters.set(name, value);
    else parameters.delete(name);
    if (name === "annee") remember(KEYS.taught, value);
    if (isDashboard()) history.replaceState(null, "", `?${parameters}`.replaceAll("%2C", ","));
  }

  return { parameters, choose };
}
