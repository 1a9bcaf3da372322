/** The questions that were missed, with the wrong answers given. */
import { fill, h, list } from "../shared/dom.js";
import { unlessFailed } from "../shared/line.js";
import { sleep } from "../shared/sleep.js";

/** @import { ConsolePresenter, Missed, MissedKind } from "../shared/protocol.ts" */
/** @import { Line } from "../shared/types.ts" */

const BREATH = 50; // milliseconds between two pictures

/** @param {HTMLElement} element @param {Line<ConsolePresenter>["send"]} send */
export function missed(element, send) {
  /** @type {Map<string, Promise<string | null>>} */
  const pictures = new Map();
  let last = Promise.resolve(/** @type {string | null} */ (null)); // one request at a time
  let shown = "";

  /** @param {string} name */
  function pictureOf(name) {
    const frame = h("div");
    if (!pictures.has(name)) {
      last = last.then(() => sleep(BREATH)).then(() => send("picture", { name }).then(unlessFailed));
      pictures.set(name, last);
    }
    pictures.get(name)?.then((picture) => (frame.innerHTML = picture ?? ""));
    return frame;
  }

  /** @param {Missed} missed */
  function question({ question, picture, solution, entries }) {
    const wrong = entries.map(([entry, who]) => [h("b", {}, entry), ` (${who})`]);
    const expected = h("small", {}, `Réponse attendue\u00a0: ${solution}`);
    return [h("p", {}, question), pictureOf(picture), expected, list("ul", wrong)];
  }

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
