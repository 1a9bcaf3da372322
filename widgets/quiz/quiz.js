/** « À toi de chercher »: the years, one question at a time, and the tally. */
import { button, claim, follow, h, setText } from "../shared/dom.js";
import { connect } from "../shared/line.js";
import { linkParameters, recall, remember } from "../shared/page.js";
import { answerFor } from "./answers.js";

const KEPT_RESULTS = 100;

function tally(key) {
  const element = h("details", { class: "jeux-tally" });
  const stored = recall(key);
  let results = Array.isArray(stored) ? stored.filter((result) => result?.text) : [];
  const keep = (latest) => {
    results = latest.slice(-KEPT_RESULTS);
    remember(key, results);
    const found = results.filter((result) => result.found).length;
    const line = (result) => h("li", {}, h("b", {}, result.found ? "Trouvée" : "À revoir"), ` (${result.year}) ${result.text}`);
    element.hidden = !results.length;
    element.replaceChildren(
      h("summary", {}, `${found} ${found > 1 ? "réponses trouvées" : "réponse trouvée"} sur ${results.length}`),
      h("ol", {}, results.map(line)),
      button("Remettre à zéro", () => keep([])),
    );
  };
  keep(results);
  return { element, add: (result) => keep([...results, result]) };
}

function sheet(question, send, number, results, feedback, next) {
  const picture = h("div", { class: "jeux-picture", style: `width: ${question.width}px` });
  picture.innerHTML = question.picture;
  const submit = async (event) => {
    event?.preventDefault();
    const result = await send("answer", { entry: answer.entry(), number });
    if (result) results.add(result);
  };
  const answer = answerFor(question, submit, picture);
  const confirm = !question.single && h("button", { class: "jeux-button jeux-strong" }, "Valider");
  const text = h("p", { class: "jeux-question", tabindex: -1 }, question.own && h("small", {}, "Dans ta partie"), question.text);
  const fields = h("fieldset", {}, text, picture, h("div", { class: "jeux-row" }, answer.element, confirm));
  return { element: h("form", { onsubmit: submit }, fields, feedback, next), number, fields, answer, text };
}

function render({ model, el }) {
  const send = connect(model, el);
  const { key, years } = model.get("state");
  const results = tally(key);
  const feedback = h("p", { class: "jeux-feedback", role: "status" });
  const next = button("Autre question", () => ask(model.get("state").question.year));
  const body = h("div", {}, h("p", {}, "Choisis ta classe pour avoir une question."));
  const tabs = years.map((year) => button(year, () => ask(year)));
  let current = null;
  let invited = false;
  const ask = (year) => {
    invited = true;
    send("ask", { year });
  };
  el.classList.add("jeux", "jeux-quiz");
  el.append(h("div", { class: "jeux-row", role: "group", "aria-label": "Ta classe" }, tabs), body, results.element);
  claim(el);

  follow(model, (state) => {
    if (state.question && state.number !== current?.number) {
      current = sheet(state.question, send, state.number, results, feedback, next);
      body.replaceChildren(current.element);
      tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", years[index] === state.question.year));
      if (invited) {
        current.text.focus({ preventScroll: true });
        current.element.scrollIntoView({ block: "nearest" });
      }
    }
    setText(feedback, state.feedback ?? "");
    feedback.dataset.tone = state.feedback ? state.tone : "";
    if (!current) return void (state.feedback && body.append(feedback));
    if (state.solution) current.answer.reveal(state.solution);
    if (state.closed && current.fields.contains(document.activeElement)) next.focus({ preventScroll: true });
    current.fields.disabled = state.closed;
    next.classList.toggle("jeux-strong", state.closed);
  });

  const linked = years.find((year) => year.toLowerCase() === linkParameters().get("annee")?.toLowerCase());
  if (linked && !current) send("ask", { year: linked });
}

export default { render };
