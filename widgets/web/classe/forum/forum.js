/** « Mise en commun ». */
import { whenChanged } from "../../shared/changes.js";
import { button, fill, h, OPENS, STRONG, setAria, setText } from "../../shared/dom.js";
import { field, select } from "../../shared/forms.js";
import { connect } from "../../shared/line.js";
import { openReply } from "../../table/dialog.js";
import { closingForm, LEVELS } from "../../table/panels.js";
import { followWall, isWall, part, told } from "../activity.js";
import { join } from "../join.js";
import { gallery } from "./gallery.js";
import { panels } from "./panels.js";
import { poll } from "./poll.js";

/** @import { ForumPagePresenter, Offered } from "../../shared/protocol.ts" */
/** @import { Line, Model } from "../../shared/types.ts" */
/** @typedef {Line<ForumPagePresenter>["send"]} Send */

const EMPTY =
  "Aucun plateau n’est au tableau. Un élève propose le sien avec «\u00a0Plus\u00a0», puis «\u00a0Montrer à la classe\u00a0». Vous pouvez aussi en choisir dans le suivi des tablettes.";

/** @param {Line<ForumPagePresenter>} line */
async function showChallenge({ send, state }) {
  openReply(document.body, "La classe contre l’ordinateur", await send("games"), (games) => {
    const [game, level] = [select(games, state().game[0]), select(LEVELS, 2)];
    const lead = h("p", {}, "À chaque coup, les tablettes votent, et vous jouez le coup choisi.");
    const begin = () => send("challenge", { slug: game.value, level: Number(level.value) });
    return closingForm([lead, field("Jeu", game), field("Adversaire", level)], "Commencer", begin);
  });
}

/** @param {Model} model */
function show(model) {
  /** @type {Line<ForumPagePresenter>} */
  const line = connect(model, document.body);
  const { send, state, follow } = line;
  const [boards, vote, solutions] = [panels(send), poll(send), gallery(send)];
  const [empty, shelf] = [h("p", { class: "jeux-empty" }, EMPTY), h("div", { class: "jeux-row jeux-offered" })];
  const finds = button("", () => send("gallery", { is_shown: !state().shelves, is_grouped: false }));
  const challenge = button("La classe contre l’ordinateur", () => showChallenge(line), OPENS);
  const staging = button("", () => send("stage", { is_up: state().stage !== "commun" }));
  part("tools").append(finds, challenge, staging);
  part("activity").append(empty, boards.element, vote.element, solutions.element, shelf);

  const showShelf = whenChanged((/** @type {Offered[]} */ offered) => {
    const choices = offered.map(({ number, title, is_new }) =>
      button(title, () => told(send("put_up", { number })), is_new ? STRONG : {}),
    );
    fill(shelf, offered.length > 0 && h("b", {}, "À montrer\u00a0:"), choices);
  });

  follow((state) => {
    followWall(state);
    boards.update(state.panels);
    vote.update(state);
    solutions.update(state);
    showShelf(state.poll || state.shelves ? [] : state.offered);
    boards.element.toggleAttribute("data-offers", state.offered.length > 0);
    empty.hidden = Boolean(state.poll || state.shelves || state.panels.length || state.offered.length);
    finds.hidden = Boolean(state.poll) || !state.solutions;
    challenge.hidden = Boolean(state.poll) && state.poll?.stage !== "over";
    setText(finds, `Solutions de la classe (${state.solutions})`);
    setAria(finds, "pressed", Boolean(state.shelves));
    setText(
      staging,
      state.stage !== "commun" ? "Mettre sur la page projetée" : isWall ? "QR code" : "Projeter le QR code",
    );
  });
}

join({ root: "/classe/", shows: [show] });
