/** In the live view: the games that pupils have handed in. */
import { whenChanged } from "../shared/changes.js";
import { button, fill, h, list, STRONG } from "../shared/dom.js";
import { told } from "./activity.js";
import { base } from "./join.js";

/** @import { ConsolePresenter, Submission } from "../shared/protocol.ts" */
/** @import { Line } from "../shared/types.ts" */

/** Gives what to call with each state. @param {HTMLElement} element @param {Line<ConsolePresenter>["send"]} send */
export function inventions(element, send) {
  /** @param {Submission} submission */
  function card({ slug, title, who, accepted }) {
    const judge = (/** @type {boolean} */ accepts) => told(send("judge", { slug, accepts }));
    const remove = () => confirm(`Supprimer «\u00a0${title}\u00a0» de cet ordinateur\u202f?`) && judge(false);
    const orders = [
      h("a", { class: "jeux-button", href: `${base}${slug}?enseignant`, target: "jeux-preparer" }, "Essayer"),
      !accepted && button("Accepter", () => judge(true), STRONG),
      button("Supprimer", remove),
    ];
    const fate = accepted ? "Il est sur l’accueil des élèves." : "Les élèves ne le voient pas encore.";
    return [h("h3", {}, title), h("p", {}, `Rendu par ${who}. ${fate}`), h("div", { class: "jeux-row" }, orders)];
  }
  return whenChanged((/** @type {Submission[]} */ shown) => {
    fill(
      element,
      shown.length > 0 && [h("h2", {}, "Jeux inventés"), list("ul", shown.map(card), { class: "jeux-boxes" })],
    );
    const games = document.querySelector("select");
    for (const { slug, title, accepted } of shown) {
      if (accepted && !games?.querySelector(`[value="${slug}"]`)) games?.options[0].after(new Option(title, slug));
    }
  });
}
