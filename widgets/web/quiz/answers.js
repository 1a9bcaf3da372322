/** The ways of answering. Each gives its `element`, its `entry()`, and `reveal(solution)`. */
import { allowFields, pickedPoint } from "../board/field.js";
import { Targets } from "../board/targets.js";
import { button, h } from "../shared/dom.js";

function numberField(label) {
  // Text, not type="number": that one would turn 3,5 into 35 or drop « quinze ».
  return h("input", { type: "text", inputmode: "numeric", autocomplete: "off", size: 8, "aria-label": label });
}

function typedAnswer(labels) {
  const fields = labels.map(numberField);
  return {
    element: h("div", { class: "jeux-typed" }, fields[0], fields[1] && ["sur", fields[1]]),
    entry: () => (fields.length > 1 ? fields.map((field) => field.value) : fields[0].value),
    reveal: (solution) => fields.forEach((field, index) => (field.value = solution[index])),
  };
}

/** What is picked among `buttons`. A lone pick is sent at once. */
function selection(question, buttons, submit, redraw = () => {}) {
  let picked = [];
  const reveal = (names) => {
    picked = names;
    for (const [name, element] of buttons()) element.setAttribute("aria-pressed", picked.includes(name));
    redraw(picked);
  };
  const toggle = (name) => {
    if (buttons().get(name).matches(":disabled")) return;
    const others = picked.filter((other) => other !== name);
    reveal(question.single ? [name] : picked.includes(name) ? others : [...others, name]);
    if (question.single) submit();
  };
  return { toggle, reveal, entry: () => picked };
}

function choiceAnswer(question, submit) {
  const buttons = new Map(question.choices.map((name) => [name, button(name, () => chosen.toggle(name))]));
  const chosen = selection(question, () => buttons, submit);
  chosen.reveal([]);
  return { ...chosen, element: h("div", { class: "jeux-choices" }, [...buttons.values()]) };
}

function pickAnswer(question, submit, picture) {
  const drawing = picture.querySelector("svg");
  const stamps = drawing.appendChild(document.createElementNS(drawing.namespaceURI, "g"));
  const surface = picture.appendChild(h("div", { role: "group", "aria-label": "Image de la question" }));
  const targets = new Targets(surface, "data-answer", ({ name }) => chosen.toggle(name));
  const redraw = (names) => (stamps.innerHTML = names.map((name) => question.stamps[name]).join(""));
  const chosen = selection(question, () => targets.buttons, submit, redraw);
  targets.show(question);
  chosen.reveal([]);
  return { ...chosen, element: null };
}

function pointAnswer(question, picture) {
  const surface = picture.appendChild(h("div", { role: "group", "aria-label": "Image de la question" }));
  let picked = "";
  const reveal = ([pick]) => {
    const [x, y] = pickedPoint(question.targets[0], (picked = pick));
    surface.querySelector(".jeux-arrow")?.remove();
    targets.layer("jeux-arrow", `<circle cx="${x}" cy="${y}" r="7"/>`);
  };
  const targets = new Targets(surface, "data-answer", (field, event) => {
    if (!targets.buttons.get(field.name).matches(":disabled")) reveal([pointIn(field, event)]);
  });
  const pointIn = allowFields(targets);
  targets.show(question);
  return { element: null, entry: () => picked, reveal };
}

export function answerFor(question, submit, picture) {
  if (question.form === "choices") return choiceAnswer(question, submit);
  if (question.form === "point") return pointAnswer(question, picture);
  if (question.form === "picks") return pickAnswer(question, submit, picture);
  return typedAnswer(question.form === "fraction" ? ["Numérateur", "Dénominateur"] : ["Ta réponse"]);
}
