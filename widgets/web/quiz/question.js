/** A question with its picture, and the means to answer it. */
import { h, STRONG } from "../shared/dom.js";
import { form } from "../shared/forms.js";
import { sentencesOf } from "../shared/reading.js";
import { answerFor } from "./answers.js";

/** @import { Posed } from "../shared/protocol.ts" */

/** @param {Posed} question */
export const aloud = ({ text, choices }) => text + (choices.length ? `\n${choices.join(", ou ")}\u202f?` : "");

/** @param {Posed} question @param {(entry: string | string[]) => void} mark @param {HTMLElement[]} footer */
export function sheet(question, mark, footer) {
  const picture = h("div", {
    class: "jeux-picture",
    "data-form": question.form,
    style: `width: ${question.width}px; --ratio: ${question.width / question.height}`,
  });
  picture.innerHTML = question.picture;
  const submit = () => mark(answer.entry());
  const answer = answerFor(question, submit, picture);
  const confirm = !question.single && h("button", STRONG, "Valider");
  const origin = question.own && h("small", {}, "Dans ta partie");
  const sentences = sentencesOf(question.text).map((sentence) => h("span", {}, `${sentence} `));
  const text = h("p", { class: "jeux-question", tabindex: -1 }, origin, sentences);
  const fields = h("fieldset", {}, text, picture, h("div", { class: "jeux-row jeux-answer" }, answer.element, confirm));
  return { element: form(submit, fields, footer), fields, answer, text };
}
