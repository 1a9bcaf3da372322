/** The questions that were missed, with the wrong answers given. */

import { whenChanged } from "../shared/changes.js";
import { fill, h, list } from "../shared/dom.js";
import { pictureStore } from "./pictures.js";

/** @import { ConsolePresenter, Missed, MissedKind } from "../shared/protocol.ts" */
/** @import { Line } from "../shared/types.ts" */

const BREATH = 50; // milliseconds between two pictures

/** @param {HTMLElement} element @param {Line<ConsolePresenter>["send"]} send */
export function missed(element, send) {
  const pictureOf = pictureStore(BREATH, (/** @type {string} */ name) => send("picture", { name }));

  /** @param {Missed} missed */
  function question({ question, picture, solution, entries }) {
    const wrong = entries.map(([entry, who]) => [h("b", {}, entry), ` (${who})`]);
    const expected = h("small", {}, `Réponse attendue\u00a0: ${solution}`);
    return [h("p", {}, question), pictureOf(picture), expected, list("ul", wrong)];
  }

  return whenChanged((/** @type {MissedKind[]} */ kinds) => {
    const groups = kinds.map(({ title, questions }) =>
      h("article", {}, h("h3", {}, title), ...questions.map(question)),
    );
    fill(element, groups.length ? groups : h("p", {}, "Aucune pour le moment."));
  });
}
