/** « À toi de chercher »: the years, one question at a time, and the tally. */
import { button, claim, fill, h, setAria, setText } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { connect, isFailure } from "../shared/line.js";
import { isOn, onReading, yearName } from "../shared/reading.js";
import { speaker } from "../shared/speech.js";
import { aloud, sheet } from "./question.js";
import { tally } from "./tally.js";

/** @import { QuizPresenter, QuizState } from "../shared/protocol.ts" */
/** @import { Line, Tone, View } from "../shared/types.ts" */

const READ_IT_ALONE = "Cette question parle de tes secrets. Lis-la tout bas.";

/** @param {HTMLElement} element @param {QuizState} state */
function showSeries(element, { series, question }) {
  const done = series.filter(Boolean).length;
  const dots = series.map((mark) => h("i", { "data-mark": mark }, mark && icon(mark === "missed" ? "fresh" : "check")));
  element.hidden = !question;
  element.setAttribute("aria-label", `Série\u00a0: ${done} sur ${series.length}`);
  fill(element, dots);
}

/** @param {QuizState} state */
function spoken({ question, feedback, ending, private: isPrivate }) {
  if (isPrivate) return READ_IT_ALONE;
  return `${feedback}\n${ending}`.trim() || (question ? aloud(question) : "");
}

/** @param {View} view */
function render({ model, el, signal }) {
  /** @type {Line<QuizPresenter>} */
  const { send, state, follow } = connect(model, el);
  const results = tally(state().slug, signal);
  const feedback = h("p", { class: "jeux-feedback", role: "status" });
  const next = button("Autre question", () => ask(state().question?.year ?? ""));
  const [series, ending] = [
    h("div", { class: "jeux-series", role: "img" }),
    h("p", { class: "jeux-ending", role: "status" }),
  ];
  const invitation = h("p");
  const voice = speaker("Écouter la question ou son explication", () => spoken(state()), true);
  const body = h("div", {}, invitation);
  const tabs = h("div", { class: "jeux-row", role: "group", "aria-label": "Ta classe" });
  /** @type {ReturnType<typeof sheet> | null} */
  let current = null;
  let posed = 0; // the number of the current question
  let invited = false; // a question that she has not asked for must not take her from the board
  el.classList.add("jeux", "jeux-quiz");
  el.append(h("div", { class: "jeux-row" }, tabs, series), body, results.element, results.warning);
  claim(el);

  /** @param {string} words @param {Tone} tone */
  function say(words, tone) {
    setText(feedback, words);
    feedback.dataset.tone = words ? tone : "";
    if (words && !current) body.append(feedback);
  }

  /** @param {string} year */
  async function ask(year) {
    invited = true;
    const reply = await send("ask", { year });
    if (isFailure(reply)) say(reply.error, "fault");
  }

  /** @param {QuizState} state */
  function pose({ question, number }) {
    const id = Math.random();
    /** @param {string | string[]} entry */
    const mark = async (entry) => {
      const reply = await send("answer", { entry, number });
      if (isFailure(reply)) say(reply.error, "fault");
      else if (reply) results.note({ ...reply, id });
    };
    [posed, current] = [
      number,
      question &&
        sheet(question, mark, [
          h("div", { class: "jeux-told" }, feedback, ending),
          h("div", { class: "jeux-row" }, voice.element, next),
        ]),
    ];
    fill(body, current?.element ?? feedback);
    if (invited && current) {
      current.text.focus({ preventScroll: true });
      current.element.scrollIntoView({ block: "nearest" });
    }
    invited = false;
  }

  function showYears() {
    const { years, question } = state();
    const tabOf = (/** @type {string} */ year) => button(yearName(year), () => ask(year));
    if (tabs.textContent !== years.map(yearName).join("")) fill(tabs, years.map(tabOf));
    for (const [rank, year] of years.entries()) setAria(tabs.children[rank], "pressed", year === question?.year);
    setText(invitation, `Choisis ${isOn("fruits") ? "ton fruit" : "ta classe"} pour avoir une question.`);
  }

  onReading(showYears, signal);
  follow((state) => {
    voice.hush();
    showYears();
    if (state.number !== posed) pose(state);
    say(state.feedback, state.tone);
    showSeries(series, state);
    setText(ending, state.ending);
    setText(next, state.ending ? "Nouvelle série" : state.closed ? "Question suivante" : "Autre question");
    if (!current) return;
    if (state.solution) current.answer.reveal(state.solution);
    if (state.closed && current.fields.contains(document.activeElement)) next.focus({ preventScroll: true });
    current.fields.disabled = state.closed;
    next.classList.toggle("jeux-strong", state.closed);
  });
}

export default { render };
