/** What every page of the workshop has: its line to the presenter, one place for messages, choices, and a PDF. */
import { pdfOffer } from "../printing/pdf.js";
import { button, claim, fill, findAll, h } from "../shared/dom.js";
import { settingFields } from "../shared/forms.js";
import { connect } from "../shared/line.js";
import { watchKernel } from "../shared/lost.js";

/** @import { Content } from "../shared/dom.js" */
/** @import { Menu } from "../shared/forms.js" */
/** @import { BenchState, Field } from "../shared/protocol.ts" */
/** @import { Line, Presenter, Widget } from "../shared/types.ts" */
/** @import { Bench } from "./types.ts" */

/**
 * `page` gives the elements to show.
 * @template {Presenter & { state: BenchState }} To
 * @param {(bench: Bench<To>) => HTMLElement[]} page @returns {Widget}
 */
export const onBench = (page) => ({
  render({ model, el, signal }) {
    const { element: message, say, offer: print } = pdfOffer();
    /** @type {Line<To>} */
    const { send, state } = connect(model, el);
    el.classList.add("jeux-bench");
    if (state().relaunch) el.dataset.relaunch = state().relaunch;
    claim(el);
    el.append(...page({ host: el, state: state(), send, message, say, print, signal }));
    document.getElementById("jeux-loading")?.remove();
    watchKernel(el, signal);
  },
});

/** A place for one of the presenter's SVG pictures. */
export function frame() {
  const element = h("div", { class: "jeux-frame" });
  return { element, show: (picture = "") => (element.innerHTML = picture) };
}

/**
 * Buttons of which one at most is pressed.
 * @param {string} label @param {Menu} menu @param {string | undefined} value @param {(value: string) => void} choose
 */
export function oneOf(label, menu, value, choose) {
  const buttons = menu.map(([each, text]) => button(text, () => choose(each), { "aria-pressed": `${each === value}` }));
  return h("div", { class: "jeux-one-of", role: "group", "aria-label": label }, h("p", {}, label), buttons);
}

/**
 * Replace the controls in `element`, and give the keyboard's focus to the one that takes the place of its holder.
 * @param {HTMLElement} element @param {Content[]} content
 */
export function refill(element, ...content) {
  const controls = () => findAll(element, "button, select, input");
  const rank = controls().findIndex((control) => control.isSameNode(document.activeElement));
  fill(element, ...content);
  controls()[rank]?.focus({ preventScroll: true });
}

/** @typedef {(name: string, text: string) => void} Choose */

/** @param {Field} setting @param {Choose} choose */
export function settingRow(setting, choose) {
  const { rows, entries } = settingFields([setting]);
  const report = () => choose(setting.name, entries()[setting.name]);
  rows[0].addEventListener("change", report);
  return { element: rows[0], report };
}

/**
 * A choice among words is all in view, since a pupil has yet to learn what is possible. Numbers get a menu.
 * @param {Field} setting @param {Choose} choose
 */
export function choiceRow(setting, choose) {
  const { name, label, menu, value } = setting;
  const isAmongWords = menu.length > 2 && menu.every(([text]) => Number.isNaN(Number(text)));
  if (!isAmongWords) return settingRow(setting, choose).element;
  const row = oneOf(label, menu, value, (text) => choose(name, text));
  row.dataset.name = name;
  return row;
}
