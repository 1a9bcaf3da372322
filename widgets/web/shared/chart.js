/** A bar chart in plain elements, so that it reads aloud and prints. */
import { h } from "./dom.js";

/** @typedef {[label: string, value: number]} Bar */

/**
 * Charts that are to be compared get one scale, from the bars `beside` them.
 * @param {string} title @param {Bar[]} bars @param {Bar[]} beside
 */
export function barChart(title, bars, beside = []) {
  const highest = Math.max(1, ...[...bars, ...beside].map(([, value]) => value));
  const rows = bars.map(([label, value]) => {
    const figure = h("b", {}, value.toLocaleString("fr-FR"));
    const bar = h("span", { class: "jeux-bar", style: `--share: ${value / highest}` }, figure);
    return h("li", {}, h("span", {}, label), bar);
  });
  return h("figure", { class: "jeux-chart" }, h("figcaption", {}, title), h("ul", {}, rows));
}
