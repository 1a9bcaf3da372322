/** A bar chart in plain elements, so that it reads aloud and prints. */
import { h } from "./dom.js";

/** Charts that are to be compared get one scale, from the bars `beside` them. */
export function barChart(title, bars, beside = []) {
  const highest = Math.max(1, ...[...bars, ...beside].map(([, value]) => value));
  const bar = ([label, value]) =>
    h(
      "li",
      {},
      h("span", {}, label),
      h("span", { class: "jeux-bar", style: `--share: ${value / highest}` }, h("b", {}, value.toLocaleString("fr-FR"))),
    );
  return h("figure", { class: "jeux-chart" }, h("figcaption", {}, title), h("ul", {}, bars.map(bar)));
}
