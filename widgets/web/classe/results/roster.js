/** The class's size, or its first names. */
import { button, filePicker, fill, h, list } from "../../shared/dom.js";
import { field } from "../../shared/forms.js";
import { isFailure } from "../../shared/line.js";
import { MOST_WORD_BYTES } from "../../shared/protocol.ts";
import { problemLine } from "../../table/dialog.js";
import { closingForm } from "../../table/panels.js";

/** @import { ResultsPagePresenter } from "../../shared/protocol.ts" */
/** @import { Line } from "../../shared/types.ts" */

const TYPING_PAUSE = 300;

/** @param {string | ArrayBuffer} content */
const bytesOf = (content) => new Blob([content]).slice(0, MOST_WORD_BYTES + 1).arrayBuffer();

/** @param {Line<ResultsPagePresenter>} line @param {string[]} names by number @param {string} action */
export function rosterForm({ send, state }, names, action) {
  const size = h("input", { type: "text", inputmode: "numeric", maxlength: 3, value: names.length || "" });
  const text = h("textarea", { rows: 5, autocapitalize: "words", spellcheck: "false" });
  const [problem, preview] = [problemLine(), h("div", { class: "jeux-roster" })];

  /** @param {string | ArrayBuffer} content */
  async function read(content) {
    const roster = await send("read", {}, await bytesOf(content));
    problem.textContent = isFailure(roster) ? roster.error : "";
    fill(
      preview,
      !isFailure(roster) &&
        list(
          "ol",
          roster.names.map((name) => name || "—"),
        ),
    );
    if (!isFailure(roster) && roster.names.length > Number(size.value)) size.value = `${roster.names.length}`;
    return roster;
  }

  const picker = filePicker(async (bytes) => {
    const roster = await read(bytes);
    if (!isFailure(roster)) text.value = numbered(roster.names);
  });
  picker.setAttribute("aria-label", "Fichier de prénoms");
  let typing = 0;
  text.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => read(text.value), TYPING_PAUSE);
  });
  text.value = numbered(names);
  const pasting = field(
    "Prénoms, si vous voulez",
    text,
    "Un par ligne, dans l’ordre des numéros. Ils restent sur cet ordinateur.",
  );
  pasting.toggleAttribute("data-stacked", true);
  const rows = [
    field("Nombre d’élèves", size),
    pasting,
    h(
      "p",
      {},
      button("Ouvrir un fichier", () => picker.click()),
      picker,
    ),
    problem,
    preview,
  ];
  const enrol = async () => {
    const is_on = state().recording || !names.length;
    return send("enrol", { size: size.value, is_on }, await bytesOf(text.value));
  };
  return closingForm(rows, action, enrol);
}

/** A list with gaps needs its numbers. @param {string[]} names */
const numbered = (names) =>
  names.flatMap((name, rank) => (name ? (names.every(Boolean) ? name : `${rank + 1}. ${name}`) : [])).join("\n");
