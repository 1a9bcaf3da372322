/** The ways of answering. */
import { allowFields, pickedPoint } from "../board/field.js";
import { Targets } from "../board/targets.js";
import { addGroup, button, h, setAria } from "../shared/dom.js";
import { sure } from "../shared/sure.js";
import { keypad } from "./keypad.js";

/** @import { Posed } from "../shared/protocol.ts" */
/** @typedef {{ element?: HTMLElement, entry(): string | string[], reveal(solution: string[]): void }} Answer */

/** Text, not type="number": that one would turn 3,5 into 35 or drop « quinze ». @param {string} label */
const numberField = (label) =>
  h("input", { type: "text", inputmode: "none", autocomplete: "off", size: 8, "aria-label": label });

/** @param {Posed["form"]} form @returns {Answer} */
function typedAnswer(form) {
  const fields = (form === "fraction" ? ["Numérateur", "Dénominateur"] : ["Ta réponse"]).map(numberField);
  const keys = keypad(fields, form === "decimal" || form === "price");
  return {
    element: h(
      "div",
      { class: "jeux-typed" },
      fields[0],
      fields[1] && ["sur", fields[1]],
      form === "price" && "€",
      keys,
    ),
    entry() {
      for (const field of fields) field.toggleAttribute("data-tried", true);
      return fields.length > 1 ? fields.map((field) => field.value) : fields[0].value;
    },
    reveal(solution) {
      for (const [index, field] of fields.entries()) field.value = solution[index].replace(/\s€$/, "");
    },
  };
}

/**
 * What is picked among `buttons`. A lone pick is sent at once.
 * @param {Posed} question @param {Map<string, HTMLElement>} buttons @param {() => void} submit
 * @param {(picked: string[]) => void} [redraw]
 */
function selection({ single }, buttons, submit, redraw) {
  /** @type {string[]} */
  let picked = [];
  /** @param {string[]} names */
  const reveal = (names) => {
    picked = names;
    for (const [name, element] of buttons) setAria(element, "pressed", picked.includes(name));
    redraw?.(picked);
  };
  /** @param {string} name */
  const toggle = (name) => {
    if (buttons.get(name)?.matches(":disabled")) return;
    const others = picked.filter((other) => other !== name);
    reveal(single ? [name] : picked.includes(name) ? others : [...others, name]);
    if (single) submit();
  };
  reveal([]);
  return { toggle, reveal, entry: () => picked };
}

/** @param {Posed} question @param {() => void} submit @returns {Answer} */
function choiceAnswer(question, submit) {
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map(question.choices.map((name) => [name, button(name, () => chosen.toggle(name))]));
  const chosen = selection(question, buttons, submit);
  return { ...chosen, element: h("div", { class: "jeux-choices" }, [...buttons.values()]) };
}

/** @param {Posed} question @param {HTMLElement} picture @param {Targets["choose"]} choose */
function targetsOn(question, picture, choose) {
  const surface = picture.appendChild(h("div", { role: "group", "aria-label": "Image de la question" }));
  const targets = new Targets(surface, "data-answer", choose);
  targets.show(question);
  return targets;
}

/** @param {Posed} question @param {() => void} submit @param {HTMLElement} picture @returns {Answer} */
function pickAnswer(question, submit, picture) {
  const stamps = addGroup(sure(picture.querySelector("svg")));
  const targets = targetsOn(question, picture, ({ name }) => chosen.toggle(name));
  const chosen = selection(question, targets.buttons, submit, (names) => {
    stamps.innerHTML = names.map((name) => question.stamps[name]).join("");
  });
  return chosen;
}

/** @param {Posed} question @param {HTMLElement} picture @returns {Answer} */
function pointAnswer(question, picture) {
  let picked = "";
  /** @param {string[]} picks */
  const reveal = ([pick]) => {
    picked = pick;
    const [x, y] = pickedPoint(question.targets[0], pick);
    targets.element.querySelector(".jeux-arrow")?.remove();
    targets.layer("jeux-arrow", `<circle cx="${x}" cy="${y}" r="7"/>`);
  };
  const targets = targetsOn(question, picture, (field, event) => {
    if (!targets.buttons.get(field.name)?.matches(":disabled")) reveal([pointIn(field, event)]);
  });
  const pointIn = allowFields(targets);
  return { entry: () => picked, reveal };
}

/** @param {Posed} question @param {() => void} submit @param {HTMLElement} picture */
export function answerFor(question, submit, picture) {
  if (question.form === "choices") return choiceAnswer(question, submit);
  if (question.form === "point") return pointAnswer(question, picture);
  if (question.form === "picks") return pickAnswer(question, submit, picture);
  return typedAnswer(question.form);
}
