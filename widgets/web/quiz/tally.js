/** The questions that were answered on this device, and how. */
import { button, fill, h, list } from "../shared/dom.js";
import { onReading, yearName } from "../shared/reading.js";
import { KEYS, keep } from "../shared/storage.js";
import { unsavedWarning } from "../shared/unsaved.js";

/** @import { Result } from "../shared/protocol.ts" */
/** @typedef {Result & { id: number }} Noted */

const KEPT_RESULTS = 100;

/** @param {Result} result */
const isSecondTry = ({ found, tries }) => found && tries > 1;

/** @param {Result} result */
function line(result) {
  const verdict = isSecondTry(result) ? "Trouvée au deuxième essai" : result.found ? "Trouvée" : "À revoir";
  return [h("b", {}, verdict), ` (${yearName(result.year)}) ${result.text}`];
}

/** @param {Result[]} results */
function summary(results) {
  const [found, late] = [results.filter((result) => result.found).length, results.filter(isSecondTry).length];
  const score = `${found} ${found > 1 ? "réponses trouvées" : "réponse trouvée"} sur ${results.length}`;
  return late ? `${score}, dont ${late} au deuxième essai` : score;
}

/**
 * A question is noted from its first try on, so that leaving it does not hide the miss.
 * @param {string} slug @param {AbortSignal} signal
 */
export function tally(slug, signal) {
  const element = h("details", { class: "jeux-tally" });
  const warning = unsavedWarning("le bilan des questions");
  /** @type {Noted[]} */
  let results = [];

  /** @param {Noted[] | null} kept */
  function show(kept) {
    results = Array.isArray(kept) ? kept.filter((result) => result?.text) : [];
    element.hidden = !results.length;
    fill(element, h("summary", {}, summary(results)), list("ol", results.map(line)), button("Remettre à zéro", clear));
  }

  /** @param {() => Noted[]} changed */
  function change(changed) {
    memory.catchUp();
    show(changed().slice(-KEPT_RESULTS));
    memory.write(results);
  }

  const clear = () => confirm("Effacer le bilan des questions\u202f?") && change(() => []);
  /** @param {Noted} result */
  const note = (result) => change(() => [...results.filter(({ id }) => id !== result.id), result]);
  const memory = keep(KEYS.tally(slug), { follow: show, report: warning.report, signal });
  show(memory.found);
  onReading(() => show(results), signal);
  return { element, warning: warning.element, note };
}
