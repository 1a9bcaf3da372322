/** The questions that were missed, with the wrong answers given. */
import { fill, h, list } from "../shared/dom.js";

/** @import { Missed, MissedKind } from "../shared/protocol.ts" */

/** @param {Missed} missed */
function question({ question, solution, entries }) {
  const wrong = entries.map(([entry, who]) => [h("b", {}, entry), ` (${who})`]);
  return [h("p", {}, question, h("small", {}, ` Réponse attendue\u00a0: ${solution}`)), list("ul", wrong)];
}

/** @param {HTMLElement} element */
export function missed(element) {
  let shown = "";
  /** @param {MissedKind[]} kinds */
  return (kinds) => {
    if (shown === JSON.stringify(kinds)) return;
    shown = JSON.stringify(kinds);
    const groups = kinds.map(({ title, questions }) =>
      h("article", {}, h("h3", {}, title), ...questions.map(question)),
    );
    fill(element, groups.length ? groups : h("p", {}, "Aucune pour le moment."));
  };
}
