/** An experiment's bar chart. It is a table, so that each bar stands over its own figures and all of it reads aloud. */
import { button, fill, h, setAria, setText } from "../shared/dom.js";

/** @import { Chance, Described } from "../shared/protocol.ts" */
/** @typedef {{ counts: number[], done: number, wanted: number, guess: number | null, chances?: Chance[] }} Tally */

/** @param {number} number */
export const inFrench = (number) => number.toLocaleString("fr-FR", { useGrouping: true, maximumFractionDigits: 1 });

/** A rare result must not pass for an impossible one. @param {number} share */
const percentage = (share) => (share > 0 && share < 0.0005 ? "<\u202f0,1" : inFrench(100 * share));

/** @param {string} heading @param {HTMLElement[]} cells */
const row = (heading, cells) => h("tr", {}, h("th", { scope: "row" }, heading), cells);

/**
 * `choose` is called when a bar's label is pressed, or its empty place.
 * @param {Described} experiment @param {(index: number) => void} choose
 */
export function columns({ bars, axis, unit }, choose) {
  const cells = () => bars.map(() => h("td"));
  const [tallies, frequencies, probabilities] = [cells(), cells(), cells()];
  /** @type {HTMLElement[]} */
  const plots = bars.map((_, index) => h("td", { onclick: () => element.hasAttribute("data-blank") && choose(index) }));
  const labels = bars.map((label, index) => button(label, () => choose(index)));
  const headings = labels.map((label) => h("th", { scope: "col" }, label));
  const legend = h("td", { class: "jeux-expected" }, "Hauteur attendue");
  const exactRow = row("Probabilité en\u00a0%", probabilities);
  const element = h(
    "table",
    { class: "jeux-columns", "data-crowded": bars.length > 7 },
    h("tr", { class: "jeux-plots", "aria-hidden": "true" }, legend, plots),
    row(axis, headings),
    row(`${unit[0].toUpperCase()}${unit.slice(1)}s`, tallies),
    row("Fréquence en\u00a0%", frequencies),
    exactRow,
  );

  /**
   * While a run lasts, the scale leaves room above the bars, so that they are seen to grow.
   * @param {Tally} tally @param {boolean} isRunning
   */
  function show({ counts, done, wanted, chances, guess }, isRunning) {
    const heights = [...counts, ...(chances ?? []).map(({ share }) => share * done)];
    const top = Math.max(1, ...heights) / Math.sqrt(isRunning && done ? done / wanted : 1);
    element.toggleAttribute("data-blank", !wanted);
    legend.style.visibility = chances ? "" : "hidden";
    exactRow.hidden = !chances;
    counts.forEach((count, index) => {
      const chance = chances?.[index];
      plots[index].style.cssText = `--count: ${count / top}; --exact: ${chance ? (chance.share * done) / top : 0}`;
      plots[index].toggleAttribute("data-exact", Boolean(chance));
      plots[index].toggleAttribute("data-guess", guess === index);
      setAria(labels[index], "pressed", guess === index);
      setText(tallies[index], inFrench(count));
      setText(frequencies[index], done ? percentage(count / done) : "");
      fill(probabilities[index], chance && percentage(chance.share), h("small", {}, chance?.fraction));
    });
  }

  return { element, show };
}
