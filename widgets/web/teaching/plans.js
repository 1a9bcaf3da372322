/** « Six semaines de jeux ». */
import { button, fill, h, STRONG } from "../shared/dom.js";
import { isFailure } from "../shared/line.js";
import { gameLink, isDashboard } from "../shared/page.js";
import { onBench, oneOf, refill } from "../workshop/bench.js";
import { choices } from "./choices.js";

/** @import { Planned, PlansPresenter } from "../shared/protocol.ts" */
/** @import { Bench } from "../workshop/types.ts" */

/** @param {Planned} lesson */
function card({ year, title, objective, sentence, address, query, link }) {
  const opening = isDashboard() ? { href: `${address}?${query}&enseignant` } : { href: link, target: "_blank" };
  return h(
    "article",
    {},
    h("h3", {}, `${year} · ${objective}`),
    h("p", {}, h("b", {}, "À retenir\u00a0: "), sentence),
    h("a", { class: "jeux-button", ...opening }, title),
  );
}

/** @param {Bench<PlansPresenter>} bench */
function page({ send, say, print, message }) {
  const { parameters, choose } = choices();
  const pattern = new URL(isDashboard() ? gameLink("SLUG", "NOTEBOOK") : "../NOTEBOOK", location.href).href;
  const [classes, weeks] = [h("div", { class: "jeux-row" }), h("ol", { class: "jeux-weeks" })];

  /** A pair of years that has no plan gives way to the usual one. @param {string} name */
  async function show(name) {
    const plan = await send("show", { name, pattern });
    if (isFailure(plan)) {
      if (name) await show("");
      return say("refusal", plan.error);
    }
    const printer = button(
      "Imprimer ces six semaines",
      () => print(send("print", { name: plan.name, pattern })),
      STRONG,
    );
    refill(classes, oneOf("Votre classe", plan.menu, plan.name, change), printer);
    fill(
      weeks,
      plan.weeks.map((week, rank) => h("li", {}, h("h2", {}, `Semaine ${rank + 1}`), week.map(card))),
    );
    say("");
  }

  /** @param {string} name */
  function change(name) {
    choose("annee", name.replace("-", ","));
    show(name);
  }

  show((parameters.get("annee") ?? "").split(/[-,]/).sort().join("-"));
  return [h("div", { class: "jeux-teaching-page" }, classes, message, weeks)];
}

export default onBench(page);
