/** The questions that were answered on this device, and how. */
import { button, h } from "../shared/dom.js";
import { KEYS, keep } from "../shared/storage.js";
import { unsavedWarning } from "../shared/unsaved.js";

const KEPT_RESULTS = 100;

const isSecondTry = ({ found, tries }) => found && tries > 1;
const verdict = (result) => (isSecondTry(result) ? "Trouvée au deuxième essai" : result.found ? "Trouvée" : "À revoir");

function summary(results) {
  const [found, late] = [results.filter((result) => result.found).length, results.filter(isSecondTry).length];
  const score = `${found} ${found > 1 ? "réponses trouvées" : "réponse trouvée"} sur ${results.length}`;
  return late ? `${score}, dont ${late} au deuxième essai` : score;
}

/** A question is noted from its first try on, so that leaving it does not hide the miss. */
export function tally(slug, signal) {
  const element = h("details", { class: "jeux-tally" });
  const warning = unsavedWarning("le bilan des questions");
  let results;

  function show(kept) {
    results = Array.isArray(kept) ? kept.filter((result) => result?.text) : [];
    const line = (result) => h("li", {}, h("b", {}, verdict(result)), ` (${result.year}) ${result.text}`);
    element.hidden = !results.length;
    element.replaceChildren(h("summary", {}, summary(results)), h("ol", {}, results.map(line)), button("Remettre à zéro", clear));
  }

  function change(changed) {
    memory.catchUp();
    show(changed().slice(-KEPT_RESULTS));
    memory.write(results);
  }

  const clear = () => confirm("Effacer le bilan des questions\u202f?") && change(() => []);
  const note = (result) => change(() => [...results.filter(({ id }) => id !== result.id), result]);
  const memory = keep(KEYS.tally(slug), { follow: show, report: warning.report, signal });
  show(memory.found);
  return { element, warning: warning.element, note };
}
