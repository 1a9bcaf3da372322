/** Who sits at a shared table, and whom to invite to it. */
import { button, h, list, STRONG } from "../../shared/dom.js";
import { isFailure } from "../../shared/line.js";
import { closeDialog, openDialog, openReply, problemLine } from "../../table/dialog.js";
import { playerMenu } from "../../table/panels.js";
import { base, files } from "../join.js";

/** @import { Guest, SharedTablePresenter } from "../../shared/protocol.ts" */
/** @import { Line } from "../../shared/types.ts" */
/** @import { Table } from "../../table/types.ts" */
/** @typedef {Line<SharedTablePresenter>["send"]} Send */

/** @param {HTMLElement} host @param {Send} send */
export async function showGuests(host, send) {
  const problem = problemLine();
  /** @param {Guest} guest */
  const choice = ({ name, picture }) =>
    button([h("img", { src: `${files}/${picture}`, alt: "" }), name], async () => {
      const link = await send("invite", { name });
      if (isFailure(link)) problem.textContent = link.error;
      else if (link) location.assign(base + link);
      else closeDialog(host);
    });
  const dialog = openReply(host, "Inviter une tablette", await send("guests"), (guests) => [
    h(
      "p",
      {},
      guests.length
        ? "Touche l’animal de la tablette avec qui tu veux jouer."
        : "Aucune tablette n’est libre pour le moment.",
    ),
    problem,
    h("div", { class: "jeux-guests" }, guests.map(choice)),
    !guests.length && button("Chercher encore", () => showGuests(host, send)),
  ]);
  dialog.classList.add("jeux-broad");
}

/** @param {Table} table @param {Send} send */
export function showSitters({ host, state }, send) {
  const { together, levels } = state();
  if (!together) return;
  const rows = together.sitters.map(({ side, who, note }) => [
    h("b", {}, `${side}\u00a0: `),
    who,
    note && ` (${note})`,
  ]);
  const level = playerMenu("", 1, levels);
  level.options[0].remove();
  level.setAttribute("aria-label", "Niveau de l’ordinateur");
  const fill = () => {
    closeDialog(host);
    send("fill", { level: Number(level.value) });
  };
  const offers = together.seated &&
    together.sitters.some(({ free }) => free) && [
      h(
        "p",
        {},
        button("Inviter une tablette", () => showGuests(host, send), STRONG),
      ),
      h("div", { class: "jeux-row" }, level, button("Lui donner les places libres", fill)),
    ];
  openDialog(host, "Qui joue\u202f?", list("ul", rows, { class: "jeux-list" }), offers);
}
