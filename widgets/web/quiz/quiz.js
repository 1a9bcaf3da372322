/** « À toi de chercher »: the years, one question at a time, and the tally. */
import { button, claim, h, setText } from "../shared/dom.js";
import { connect } from "../shared/line.js";
import { answerFor } from "./answers.js";
import { tally } from "./tally.js";

function sheet(question, send, number, results, feedback, next) {
  const picture = h("div", { class: "jeux-picture", style: `width: ${question.width}px` });
  picture.innerHTML = question.picture;
  const id = Math.random();
  const submit = async (event) => {
    event?.preventDefault();
    const result = await send("answer", { entry: answer.entry(), number });
    if (result && !result.error) results.note({ ...result, id });
  };
  const answer = answerFor(question, submit, picture);
  const confirm = !question.single && h("button", { class: "jeux-button jeux-strong" }, "Valider");
  const text = h("p", { class: "jeux-question", tabindex: -1 }, question.own && h("small", {}, "Dans ta partie"), question.text);
  const fields = h("fieldset", {}, text, picture, h("div", { class: "jeux-row" }, answer.element, confirm));
  return { element: h("form", { onsubmit: submit }, fields, feedback, next), number, fields, answer, text };
}

function render({ model, el, signal }) {
  const { send, state, follow } = connect(model, el);
  const results = tally(state().slug, signal);
  const feedback = h("p", { class: "jeux-feedback", role: "status" });
  const next = button("Autre question", () => ask(state().question.year));
  const body = h("div", {}, h("p", {}, "Choisis ta classe pour avoir une question."));
  const tabs = h("div", { class: "jeux-row", role: "group", "aria-label": "Ta classe" });
  let current = null;
  let invited = false; // a question that she has not asked for must not take her from the board
  const ask = (year) => {
    invited = true;
    send("ask", { year });
  };
  el.classList.add("jeux", "jeux-quiz");
  el.append(tabs, body, results.element, results.warning);
  claim(el);

  function pose({ question, number }) {
    current = question && sheet(question, send, number, results, feedback, next);
    body.replaceChildren(current?.element ?? feedback);
    if (invited && current) {
      current.text.focus({ preventScroll: true });
      current.element.scrollIntoView({ block: "nearest" });
    }
    invited = false;
  }

  follow((state) => {
    if (tabs.textContent !== state.years.join("")) tabs.replaceChildren(...state.years.map((year) => button(year, () => ask(year))));
    for (const tab of tabs.children) tab.setAttribute("aria-pressed", tab.textContent === state.question?.year);
    if (state.number !== (current?.number ?? 0)) pose(state);
    setText(feedback, state.feedback ?? "");
    feedback.dataset.tone = state.feedback ? state.tone : "";
    if (!current) return void (state.feedback && body.append(feedback));
    if (state.solution) current.answer.reveal(state.solution);
    if (state.closed && current.fields.contains(document.activeElement)) next.focus({ preventScroll: true });
    current.fields.disabled = state.closed;
    next.classList.toggle("jeux-strong", state.closed);
  });
}

export default { render };
