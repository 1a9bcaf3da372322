/** A card for each tablet. Cards keep their places, so that she never taps one that has just moved. */
import { button, fill, h, STRONG, setText } from "../shared/dom.js";
import { isFailure } from "../shared/line.js";
import { sleep } from "../shared/sleep.js";
import { openDialog } from "../table/dialog.js";
import { told } from "./activity.js";
import { files } from "./join.js";
import { showOnWall } from "./steering.js";

/** @import { Card, ConsolePresenter } from "../shared/protocol.ts" */
/** @import { Line } from "../shared/types.ts" */

const [ROUND, BREATH] = [500, 60]; // milliseconds after each round of miniatures, and after each one that is drawn

/** @param {Card} card */
const animalOf = ({ picture }) => h("img", { src: `${files}/${picture}`, alt: "" });

class CardView {
  chosen = h("input", { type: "checkbox" });
  #miniature = h("span", { "aria-hidden": "true" });
  #words = h("div");
  #needs = h("div", { class: "jeux-needs" });
  #task = h("small");
  #shown = "";
  /** @type {number | null} */
  #drawn = null;
  #send;

  /** @param {Card} card @param {Line<ConsolePresenter>["send"]} send */
  constructor(card, send) {
    this.card = card;
    this.#send = send;
    const project = async () => (await told(send("project", { tablets: [card.number] }))) && showOnWall();
    const enlarge = () => {
      const dialog = openDialog(
        document.body,
        card.name,
        this.#miniature.cloneNode(true),
        h("p", {}, this.#task.title),
        this.card.glimpse !== null && button("Projeter ce plateau", project, STRONG),
      );
      dialog.classList.add("jeux-broad");
    };
    this.board = button(this.#miniature, enlarge, { class: "jeux-miniature", "aria-label": `Agrandir ${card.name}` });
    const heading = h("label", {}, animalOf(card), h("b", {}, card.name), this.chosen);
    this.element = h("li", { "data-tablet": card.name }, heading, this.board, this.#needs, this.#words, this.#task);
  }

  /** @param {Card} card */
  update(card) {
    this.card = card;
    const { number, game, pupils, progress, answers, task, stays, needs } = card;
    const words = JSON.stringify([game, pupils, progress, answers, task, stays, needs]);
    if (this.#shown === words) return;
    this.#shown = words;
    const given = [stays && "Reste sur ce jeu", task && `Envoyé\u00a0: ${task}`].filter(Boolean).join(" · ");
    const lines = [pupils, progress, answers].map((text) => text && h("p", {}, text));
    fill(this.#words, h("p", {}, h("b", {}, game)), lines);
    Object.assign(this.#task, { textContent: given, title: given });
    const flags = needs.map(([, words]) => h("p", {}, words));
    const label = needs.some(([need]) => need === "lost") ? "Retirer" : "C’est vu";
    fill(this.#needs, flags, needs.length > 0 && button(label, () => this.#send("helped", { number })));
    this.element.dataset.need = needs[0]?.[0] ?? "";
  }

  async redraw() {
    const { number, glimpse } = this.card;
    if (glimpse === this.#drawn) return;
    const picture = glimpse === null ? null : await this.#send("miniature", { number });
    this.#drawn = glimpse;
    this.#miniature.innerHTML = picture && !isFailure(picture) ? picture : "";
    await sleep(BREATH);
  }
}

/** @param {HTMLElement} grid @param {Line<ConsolePresenter>["send"]} send */
export function cards(grid, send) {
  /** @type {Map<number, CardView>} */
  const views = new Map();

  (async function redraw() {
    if (!document.hidden) for (const view of views.values()) await view.redraw();
    setTimeout(redraw, ROUND);
  })();

  return {
    /** @param {Card[]} shown */
    update(shown) {
      for (const [number, view] of views) {
        if (shown.some((card) => card.number === number)) continue;
        view.element.remove();
        views.delete(number);
      }
      shown.forEach((card, rank) => {
        const view = views.get(card.number) ?? new CardView(card, send);
        views.set(card.number, view);
        view.update(card);
        if (grid.children[rank] !== view.element) grid.insertBefore(view.element, grid.children[rank] ?? null);
      });
    },
    chosen: () => [...views.values()].filter((view) => view.chosen.checked).map((view) => view.card),
    unchoose() {
      for (const view of views.values()) view.chosen.checked = false;
    },
  };
}

/** Who needs her, in one line that is always there. @param {HTMLElement} element @param {Card[]} shown */
export function showNeedy(element, shown) {
  const needy = shown.filter(({ needs }) => needs.length > 0);
  const [callers, others] = [true, false].map((isCalling) =>
    needy.filter(({ needs }) => (needs[0][0] === "help") === isCalling).map(({ name }) => name),
  );
  const parts = [
    callers.length > 0 && `${callers.length > 1 ? "Demandent" : "Demande"} de l’aide\u00a0: ${callers.join(", ")}.`,
    others.length > 0 && `À voir\u00a0: ${others.join(", ")}.`,
  ];
  const calm = shown.length ? "Personne n’a besoin de vous." : "Les tablettes apparaîtront ici dès leur arrivée.";
  setText(element, parts.filter(Boolean).join(" ") || calm);
  element.dataset.tone = callers.length ? "refusal" : others.length ? "hint" : "";
}
