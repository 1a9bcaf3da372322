/** Joins a page to the class's server, and says in French whatever becomes of the line. */
import { LightModel } from "../light/model.js";
import { button, fill, h, STRONG } from "../shared/dom.js";
import { cover } from "./cover.js";
import { Link } from "./link.js";

/** @import { Condition, Take } from "./link.js" */

const ASK = `À demander au technicien de l’école\u00a0: autoriser les cookies, et les connexions WebSocket vers ${location.host}, dans le proxy ou le pare-feu.`;
const FOR_PUPIL = {
  lost: ["La connexion est coupée. Ta partie est gardée.", "Le jeu va revenir tout seul."],
  blocked: ["Le plateau ne peut pas s’afficher sur ce réseau. Tu peux lire la règle, et prévenir ton enseignant.", ASK],
  full: ["La classe est pleine. Ta partie est gardée.", "Le jeu va revenir dès qu’une place sera libre."],
  ended: ["Le jeu s’est arrêté. Ta partie est gardée."],
};
const FOR_TEACHER = {
  ...FOR_PUPIL,
  lost: [
    "Le serveur ne répond plus.",
    "S’il est arrêté, relancez les jeux\u00a0: la séance reprendra où elle en était.",
  ],
  blocked: ["Cette page n’arrive pas à joindre le serveur.", ASK],
  ended: ["Cette page s’est arrêtée."],
};

export const { base = "", page = "", viewer = "", static: files = "" } = document.body.dataset;
const trouble = cover("lost", "jeux-card", "Connexion");

/** @param {Condition} condition */
function explain(condition) {
  if (condition === "up" || viewer === "waiting") return trouble.hide();
  const words = (viewer === "teacher" ? FOR_TEACHER : FOR_PUPIL)[condition].map((text) => h("p", {}, text));
  const label = condition === "ended" && viewer === "pupil" ? "Reprendre la partie" : "Réessayer";
  const again = ["blocked", "ended"].includes(condition) && button(label, () => location.reload(), STRONG);
  const loading = document.getElementById("jeux-loading");
  if (loading) {
    fill(loading, words, again);
    loading.dataset.failed = condition;
    document.querySelector(".jeux-rule")?.toggleAttribute("open", true);
  } else if (condition !== "blocked" || viewer === "teacher" || page) {
    trouble.show(condition, h("div", { role: "alert" }, words), again);
  }
}

/**
 * The first parts follow the class, except on the teacher's pages of games. Each of `shows` gets its part's model once
 * that has a state; `take` gets what is for the other parts.
 * @param {{ root?: string, shows?: Array<(model: LightModel) => void>, take?: Take }} parts
 */
export function join({ root = base, shows = [], take }) {
  const models = shows.map((_, part) => new LightModel((text, data) => link.send(part, text, data)));
  const unshown = new Map(shows.entries());
  /** @type {Take} */
  const route = (topic, part, text) => {
    if (!models[part] || topic === "fault") return take?.(topic, part, text);
    if (topic === "reply") return models[part].takeReply(text);
    models[part].takeState(text);
    const show = unshown.get(part);
    unshown.delete(part);
    show?.(models[part]);
  };
  const parameters = { page, pour: viewer, lien: location.search.slice(1) };
  const link = new Link({ root, parameters, take: route, report: explain });
  return link;
}
