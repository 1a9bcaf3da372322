/** The buttons under the board, of which only a few show at a time. */
import { button, h, OPENS, REPEATS, STRONG, setAria, setText } from "../shared/dom.js";
import { showLadder } from "./ladder.js";
import { showMenu } from "./menu.js";
import { showPlayers } from "./panels.js";

/** @import { Part, Table } from "./types.ts" */

/** @param {Table} table */
function buttonsOf(table) {
  const { send, state } = table;
  const goBack = () => {
    const played = state().back;
    if (played !== null) send("go", { played });
  };
  const climb = () => {
    const name = state().ladder?.next;
    if (name) send("climb", { name });
  };
  return {
    undo: button("Annuler", () => send("undo"), REPEATS),
    back: button("Y revenir", goBack, STRONG),
    redo: button("Refaire", () => send("redo"), REPEATS),
    hint: button("Indice", () => send("hint")),
    study: button("", () => send("study"), { class: "jeux-button jeux-study" }),
    resume: button("Continuer", () => send("continue"), STRONG),
    fresh: button("Nouvelle partie", () => send("new")),
    next: button("Défi suivant", climb, STRONG),
    ladder: button("Défis", () => showLadder(table), OPENS),
    players: button("", () => showPlayers(table), OPENS),
    more: button("Plus", () => showMenu(table), OPENS),
  };
}

/** @param {Table} table @returns {Part} */
export function toolbar(table) {
  const buttons = buttonsOf(table);
  const element = h("div", { class: "jeux-toolbar", hidden: true }, Object.values(buttons));
  return {
    element,
    update(state) {
      const hasNext = Boolean(state.ladder?.open && state.ladder.solved && state.ladder.next);
      const hasBack = state.back !== null;
      element.hidden = Boolean(state.lesson);
      element.style.visibility = state.offered ? "hidden" : "";
      element.classList.toggle("jeux-crowded", state.study || Boolean(state.ladder && state.company));
      // aria-disabled, unlike disabled, lets a button keep the keyboard's focus.
      setAria(buttons.undo, "disabled", !state.undo);
      setAria(buttons.redo, "disabled", !state.redo);
      setAria(buttons.hint, "disabled", !state.hint);
      buttons.ladder.hidden = !state.ladder?.open;
      buttons.next.hidden = !hasNext;
      buttons.hint.hidden = state.hint === null || state.paused || state.review || hasNext;
      buttons.back.hidden = !hasBack;
      buttons.redo.hidden = state.review || hasBack || hasNext;
      buttons.study.hidden = state.over ? !state.review : !state.study || state.paused;
      setText(buttons.study, state.over ? "Où la partie a-t-elle basculé\u202f?" : "Chercher");
      buttons.resume.hidden = !state.paused;
      buttons.fresh.classList.toggle("jeux-strong", state.over && !hasNext && !hasBack);
      buttons.players.hidden = !state.company;
      setText(buttons.players, state.company);
    },
  };
}
