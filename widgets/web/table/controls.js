/** The banner, the message and the buttons round the board. */
import { showPrinting } from "../printing/printing.js";
import { button, claim, filePicker, h, setText } from "../shared/dom.js";
import { connect } from "../shared/line.js";
import { watchKernel } from "../shared/lost.js";
import { isDashboard, linkParameters, takeParcel } from "../shared/page.js";
import { isResuming } from "../shared/storage.js";
import { legend, lessonBar } from "../study/lesson.js";
import { clock } from "./clock.js";
import { showLadder } from "./ladder.js";
import { keepMatch, saveMatch } from "./memory.js";
import { showMenu } from "./menu.js";
import { showPlayers } from "./panels.js";

function badge({ colour, mark }) {
  const icon = h("span", { class: "jeux-badge", "aria-hidden": "true" });
  icon.innerHTML = '<svg viewBox="-12 -12 24 24"><path/></svg>';
  icon.querySelector("path").setAttribute("d", mark);
  icon.style.fill = colour;
  return icon;
}

function banner(timer) {
  const speaker = h("span");
  const status = h("span", { role: "status", class: "jeux-status" }, "Le jeu se prépare…");
  const scores = h("span", { class: "jeux-scores" });
  const preparing = h("progress", { class: "jeux-preparing", "aria-label": "L’ordinateur calcule ce jeu", hidden: true });
  const element = h("div", { class: "jeux-banner" }, speaker, status, timer.element, scores, preparing);
  const score = (player, few) =>
    h("span", {}, badge(player), h("span", { class: !few && "jeux-spoken" }, `${player.name} `), `${player.score}`);
  const update = (state) => {
    speaker.replaceChildren(state.speaker ? badge(state.speaker) : "");
    setText(status, state.status);
    timer.update(state);
    preparing.hidden = !state.preparing;
    const scored = state.players.filter((player) => player.score !== null);
    const few = scored.length < 3 && state.status.length < 42 && !state.clock;
    const isAlone = state.players.length === 1;
    scores.replaceChildren(...scored.map((player) => (isAlone ? `Score\u00a0: ${player.score}` : score(player, few))));
    if (state.lesson) scores.replaceChildren(...legend(state.lesson.legend));
    element.classList.toggle("jeux-over", state.over);
    element.classList.toggle("jeux-studying", Boolean(state.lesson));
    element.style.setProperty("--side", state.speaker?.colour ?? "");
  };
  return { element, update };
}

function toolbar(table) {
  const { send } = table;
  const [opens, repeats] = [{ "aria-haspopup": "dialog" }, { "data-repeats": true }];
  const buttons = {
    undo: button("Annuler", () => send("undo"), repeats),
    back: button("Y revenir", () => send("go", { played: table.state().back }), { class: "jeux-button jeux-strong" }),
    redo: button("Refaire", () => send("redo"), repeats),
    hint: button("Indice", () => send("hint")),
    study: button("", () => send("study"), { class: "jeux-button jeux-study" }),
    resume: button("Continuer", () => send("continue"), { class: "jeux-button jeux-strong" }),
    fresh: button("Nouvelle partie", () => send("new")),
    next: button("Défi suivant", () => send("climb", { name: table.state().ladder.next }), { class: "jeux-button jeux-strong" }),
    ladder: button("Défis", () => showLadder(table), opens),
    players: button("", () => showPlayers(table), opens),
    more: button("Plus", () => showMenu(table), opens),
  };
  const element = h("div", { class: "jeux-toolbar", hidden: true }, Object.values(buttons));
  const update = (state) => {
    element.hidden = Boolean(state.lesson);
    element.style.visibility = state.offered ? "hidden" : "";
    // aria-disabled, unlike disabled, lets a button keep the keyboard's focus.
    for (const name of ["undo", "redo", "hint"]) buttons[name].setAttribute("aria-disabled", !state[name]);
    buttons.ladder.hidden = !state.ladder?.open;
    buttons.next.hidden = buttons.ladder.hidden || !state.ladder.solved || !state.ladder.next;
    buttons.hint.hidden = state.hint === null || state.paused || state.review || !buttons.next.hidden;
    buttons.back.hidden = state.back === null;
    buttons.redo.hidden = state.review || !buttons.back.hidden || !buttons.next.hidden;
    buttons.study.hidden = state.over ? !state.review : !state.study || state.paused;
    setText(buttons.study, state.over ? "Où la partie a-t-elle basculé ?" : "Chercher");
    element.classList.toggle("jeux-crowded", state.study || Boolean(state.ladder && state.company));
    buttons.resume.hidden = !state.paused;
    buttons.fresh.classList.toggle("jeux-strong", state.over && buttons.next.hidden && buttons.back.hidden);
    buttons.players.hidden = !state.company;
    setText(buttons.players, state.company);
  };
  return { element, update };
}

function offer({ send }) {
  const element = h(
    "div",
    { class: "jeux-offer jeux-card", hidden: true },
    h("p", {}, "Veux-tu continuer la partie commencée ?"),
    button("Reprendre", () => send("continue"), { class: "jeux-button jeux-strong" }),
    button("Nouvelle partie", () => send("new")),
  );
  return { element, update: (state) => (element.hidden = !state.offered) };
}

function message() {
  const element = h("p", { class: "jeux-message", role: "status" });
  const update = (state) => {
    setText(element, state.message);
    element.dataset.tone = state.tone;
  };
  return { element, update };
}

function render({ model, el, signal }) {
  const { send, state, follow } = connect(model, el);
  const picker = filePicker((bytes) => send("open", {}, bytes));
  const table = { host: el, send, state, picker };
  const timer = clock(table);
  const parts = [banner(timer), offer(table), message(), toolbar(table), lessonBar(table)];
  const memory = keepMatch(table, signal);
  el.classList.add("jeux-controls");
  el.append(...parts.map((part) => part.element), memory.warning, picker);
  claim(el);

  const parcel = table.state().catalogued ? takeParcel() : "";
  const hello = { query: `${linkParameters()}`, dashboard: isDashboard(), memory: memory.found, resuming: isResuming(), parcel };
  let held; // the words wait for the film of a move, so as not to give its end away
  const refresh = () => parts.forEach((part) => part.update(table.state()));
  follow((state) => {
    if (!state.status) return;
    clearTimeout(held);
    if (state.delay) held = setTimeout(refresh, 1000 * state.delay);
    else refresh();
    if (state.relaunch) Object.assign(el.dataset, { relaunch: state.relaunch.link, carried: state.relaunch.carried || state.memory.spent });
    memory.update(state);
  });
  send("hello", hello);
  addEventListener("jeux:save", () => table.state().catalogued && saveMatch(table), { signal });
  document.getElementById("jeux-loading")?.remove();
  const print = document.getElementById("jeux-print");
  if (print) Object.assign(print, { disabled: false, onclick: () => showPrinting(table) });
  const stopWatching = watchKernel(el);
  return () => [stopWatching, timer.stop].forEach((stop) => stop());
}

export default { render };
