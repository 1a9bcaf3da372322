/** « Billet de sortie », over whatever page the tablet has open. */
import { aloud, sheet } from "../../quiz/question.js";
import { button, h, STRONG, setText } from "../../shared/dom.js";
import { connect, isFailure } from "../../shared/line.js";
import { speaker } from "../../shared/speech.js";
import { cover } from "../cover.js";
import { CALL_THE_ROLL } from "./roll.js";

/** @import { Asked, ExitTicketPresenter, TicketView } from "../../shared/protocol.ts" */
/** @import { Line, Model } from "../../shared/types.ts" */

const TITLE = "Billet de sortie";
const callTheRoll = () => dispatchEvent(new Event(CALL_THE_ROLL));

/** @param {Model} model */
export function ticket(model) {
  /** @type {Line<ExitTicketPresenter>} */
  const { send, state, follow } = connect(model, document.body);
  const page = cover("ticket", "jeux-sheet-cover", TITLE);
  const feedback = h("p", { class: "jeux-feedback", role: "status" });
  const next = button("", () => send("next"), STRONG);
  const voice = speaker("Écouter la question ou son explication", spoken, true);
  /** @type {{ key: string } & ReturnType<typeof sheet> | null} */
  let current = null;

  function spoken() {
    const { asked } = state();
    return asked ? asked.feedback || aloud(asked.question) : "";
  }

  /** @param {TicketView} view */
  function call({ stage, waiting }) {
    const words =
      stage === "thanks"
        ? "C’est fini, merci\u202f!"
        : waiting.length
          ? "Trois questions, chacun son tour et sans souffler. Qui répond maintenant\u202f?"
          : "Dis d’abord qui est sur cette tablette.";
    const turns = waiting.map((pupil) => button(`N°\u00a0${pupil}`, () => send("begin", { pupil }), STRONG));
    const others = [
      stage === "thanks" && button("Retour au jeu", () => send("next"), STRONG),
      button(
        waiting.length ? "Changer de numéros" : stage === "thanks" ? "Un autre élève" : "Toucher mon numéro",
        callTheRoll,
      ),
    ];
    const rows = [h("div", { class: "jeux-row jeux-turns" }, turns), h("div", { class: "jeux-row" }, others)];
    page.show(`${stage} ${waiting}`, h("h2", {}, TITLE), h("p", {}, words), rows);
  }

  /** @param {Asked} asked */
  function pose({ pupil, rank, of, question }) {
    /** @param {string | string[]} entry */
    const mark = async (entry) => {
      const reply = await send("answer", { pupil, rank, entry });
      if (isFailure(reply)) Object.assign(feedback, { textContent: reply.error }).dataset.tone = "fault";
    };
    const footer = [h("div", { class: "jeux-told" }, feedback), h("div", { class: "jeux-row" }, voice.element, next)];
    const posed = { key: `${pupil} ${rank}`, ...sheet(question, mark, footer) };
    const heading = h("h2", {}, `N°\u00a0${pupil} · Question ${rank} sur ${of}`);
    page.show(posed.key, heading, h("div", { class: "jeux-quiz" }, posed.element));
    posed.text.focus({ preventScroll: true });
    return posed;
  }

  follow((view) => {
    const { asked } = view;
    voice.hush();
    if (!asked) {
      current = null;
      return view.stage === "none" ? page.hide() : call(view);
    }
    if (current?.key !== `${asked.pupil} ${asked.rank}`) current = pose(asked);
    setText(feedback, asked.feedback);
    feedback.dataset.tone = asked.feedback && asked.tone;
    setText(next, asked.rank < asked.of ? "Question suivante" : "J’ai fini");
    next.hidden = !asked.closed;
    current.fields.disabled = asked.closed;
    if (asked.solution) current.answer.reveal(asked.solution);
    if (asked.closed) next.focus();
  });
}
