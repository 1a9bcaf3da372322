/** The teacher's live view. */
import { button, fill, find, h, STRONG, setAria, setText } from "../shared/dom.js";
import { field, form } from "../shared/forms.js";
import { connect, isFailure } from "../shared/line.js";
import { setPaused } from "../shared/pause.js";
import { sure } from "../shared/sure.js";
import { openDialog, problemLine } from "../table/dialog.js";
import { cards, showNeedy } from "./cards.js";
import { join } from "./join.js";
import { missed } from "./missed.js";
import { phones } from "./phones.js";
import { steering } from "./steering.js";
import { attendance, countdown } from "./words.js";

/** @import { ConsolePresenter } from "../shared/protocol.ts" */
/** @import { Line, Model } from "../shared/types.ts" */
/** @typedef {Line<ConsolePresenter>} Console */

const USUAL_MINUTES = ["1", "2", "5", "10", "15", "20"];
const AFRESH =
  "Commencer une nouvelle séance\u202f? Les réponses, les demandes d’aide et les jeux envoyés seront effacés de ce suivi. Les tablettes gardent leurs parties.";

/** @param {string} name */
const part = (name) => find(document, `#jeux-${name}`);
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

/** @param {Model} model */
function show(model) {
  /** @type {Console} */
  const line = connect(model, document.body);
  const { send, follow } = line;
  const [tablets, pairing, showMissed] = [cards(part("cards"), send), phones(send), missed(part("missed"), send)];
  const updateSteering = steering(line, tablets);
  part("pausing").onsubmit = (event) => {
    event.preventDefault();
    send("pause", { message: message.value });
  };
  part("resume").onclick = () => send("resume");
  part("time").onclick = () => showTimer(line);
  part("phone").onclick = pairing.open;
  part("afresh").onclick = () => confirm(AFRESH) && send("begin_again");
  part("orders").removeAttribute("disabled");

  let warnings = "";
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
    updateSteering();
    if (warnings === state.warnings.join()) return;
    warnings = state.warnings.join();
    fill(
      part("warnings"),
      state.warnings.map((words) => h("p", { "data-tone": "refusal" }, words)),
    );
  });
}

join({ root: "/classe/", show });
