/** The teacher's live view. */

import { whenChanged } from "../shared/changes.js";
import { button, fill, h, STRONG, setAria, setText } from "../shared/dom.js";
import { field, form } from "../shared/forms.js";
import { connect, isFailure } from "../shared/line.js";
import { setPaused } from "../shared/pause.js";
import { sure } from "../shared/sure.js";
import { openDialog, problemLine } from "../table/dialog.js";
import { part } from "./activity.js";
import { cards, showNeedy } from "./cards.js";
import { inventions } from "./inventions.js";
import { join } from "./join.js";
import { missed } from "./missed.js";
import { phones } from "./phones.js";
import { ticketButton } from "./results/desk.js";
import { steering } from "./steering.js";
import { seatings } from "./together/seatings.js";
import { attendance, countdown } from "./words.js";

/** @import { ConsolePresenter, ConsoleState } from "../shared/protocol.ts" */
/** @import { Line, Model } from "../shared/types.ts" */
/** @typedef {Line<ConsolePresenter>} Console */

const USUAL_MINUTES = ["1", "2", "5", "10", "15", "20"];
const AFRESH =
  "Commencer une nouvelle séance\u202f? Les réponses, les demandes d’aide, les consignes de chaque tablette et la mise en commun seront effacés de ce suivi. Le bilan et le tournoi sont gardés, et chaque tablette garde ses propres parties.";

const message = sure(part("pausing").querySelector("input"));

/** @param {Console} line */
function showTimer({ send, state }) {
  const [typed, problem] = [h("input", { type: "text", inputmode: "numeric", maxlength: 3 }), problemLine()];
  /** @param {string | null} minutes */
  const set = async (minutes) => {
    const reply = await send("time", { minutes });
    if (isFailure(reply)) problem.textContent = reply.error;
    else dialog.close();
  };
  const usual = USUAL_MINUTES.map((minutes) => button(`${minutes}\u00a0min`, () => set(minutes)));
  const remove = state().timer !== null && button("Retirer le minuteur", () => set(null));
  const actions = h("div", { class: "jeux-row" }, h("button", STRONG, "Lancer"), remove);
  const other = form(() => set(typed.value), field("Autre durée, en minutes", typed), problem, actions);
  const lead = h("p", {}, "Il s’affiche sur la page projetée, et s’arrête pendant une pause.");
  const dialog = openDialog(document.body, "Minuteur", lead, h("div", { class: "jeux-row" }, usual), other);
}

/** What waits for her further down, or on another page. @param {ConsoleState} state */
function showWaiting({ offered, seatings, inventions }) {
  const absent = seatings.flatMap(({ sitters }) =>
    sitters.filter(({ note, free, computer }) => note && !free && !computer),
  );
  const unread = inventions.filter(({ accepted }) => !accepted).length;
  const news = {
    "to-forum":
      offered.length > 0 &&
      `${offered.length > 1 ? "Veulent montrer leur" : "Veut montrer son"} plateau\u00a0: ${offered.join(", ")}`,
    "to-seatings":
      absent.length > 0 &&
      `${absent.length > 1 ? "Manquent à leur" : "Manque à sa"} table\u00a0: ${absent.map(({ who }) => who).join(", ")}`,
    "to-inventions": unread > 0 && `${unread} ${unread > 1 ? "jeux rendus" : "jeu rendu"}`,
  };
  for (const [name, words] of Object.entries(news)) setText(Object.assign(part(name), { hidden: !words }), words || "");
}

/** @param {Model} model */
function show(model) {
  /** @type {Console} */
  const line = connect(model, document.body);
  const { send, follow } = line;
  const [tablets, pairing, showMissed] = [cards(part("cards"), send), phones(send), missed(part("missed"), send)];
  const orders = steering(line, tablets);
  const ticket = ticketButton(line, orders.group);
  const [showSeatings, showInventions] = [seatings(part("seatings"), send), inventions(part("inventions"), send)];
  const showWarnings = whenChanged((/** @type {string[]} */ warnings) =>
    fill(
      part("warnings"),
      warnings.map((words) => h("p", { "data-tone": "refusal" }, words)),
    ),
  );
  part("time").after(ticket.element);
  part("pausing").onsubmit = (event) => {
    event.preventDefault();
    send("pause", { message: message.value });
  };
  part("resume").onclick = () => send("resume");
  part("time").onclick = () => showTimer(line);
  part("phone").onclick = pairing.open;
  part("afresh").onclick = () => confirm(AFRESH) && send("begin_again");
  part("orders").removeAttribute("disabled");

  follow((state) => {
    const isPaused = state.pause !== null;
    setText(part("attendance"), attendance(state));
    setText(
      part("task"),
      isPaused ? `En pause\u00a0: «\u00a0${state.pause}\u00a0»` : `Au tableau\u00a0: ${state.task}`,
    );
    setText(part("time"), state.timer === null ? "Minuteur" : `Minuteur\u00a0: ${countdown(state.timer)}`);
    setPaused(isPaused);
    part("pause").classList.toggle("jeux-strong", !isPaused);
    part("resume").classList.toggle("jeux-strong", isPaused);
    setAria(part("resume"), "disabled", !isPaused);
    tablets.update(state.cards);
    showNeedy(part("needy"), state.cards);
    showMissed(state.missed);
    const errors = state.missed.reduce((sum, kind) => sum + kind.errors, 0);
    setText(part("to-missed"), `Questions manquées\u00a0: ${errors} ${errors > 1 ? "erreurs" : "erreur"}`);
    pairing.update(state.phones);
    orders.update();
    ticket.update(state);
    showWarnings(state.warnings);
    showSeatings(state.seatings);
    showInventions(state.inventions);
    showWaiting(state);
  });
}

join({ root: "/classe/", shows: [show] });
