/** What every page of the workshop has: its line to the kernel, one place for messages, choices, and a PDF. */
import { pdfOffer } from "../printing/pdf.js";
import { button, claim, h } from "../shared/dom.js";
import { settingFields } from "../shared/forms.js";
import { connect } from "../shared/line.js";
import { watchKernel } from "../shared/lost.js";

/** `page(bench)` gives the elements to show. */
export const onBench = (page) => ({
  render({ model, el, signal }) {
    const { element: message, say, offer } = pdfOffer();
    const line = connect(model, el);
    const state = line.state();
    el.classList.add("jeux-bench");
    if (state.relaunch) el.dataset.relaunch = state.relaunch;
    claim(el);
    const print = (request) => {
      offer(request);
      message.scrollIntoView({ block: "nearest" });
    };
    el.append(...page({ host: el, state, send: line.send, message, say, print, signal }));
    document.getElementById("jeux-loading")?.remove();
    return watchKernel(el);
  },
});

export const strongButton = (label, onclick) => button(label, onclick, { class: "jeux-button jeux-strong" });

/** A place for one of the kernel's SVG pictures. */
export function frame() {
  const element = h("div", { class: "jeux-frame" });
  return { element, show: (picture) => (element.innerHTML = picture ?? "") };
}

/** Buttons of which one at most is pressed. `menu` pairs each value with its label. */
export function oneOf(label, menu, value, choose) {
  const buttons = menu.map(([each, text]) => button(text, () => choose(each), { "aria-pressed": `${each === value}` }));
  return h("div", { class: "jeux-one-of", role: "group", "aria-label": label }, h("p", {}, label), buttons);
}

/** Replace the controls in `element`, and give the keyboard's focus to the one that takes the place of its holder. */
export function refill(element, ...children) {
  const controls = () => [...element.querySelectorAll("button, select, input")];
  const rank = controls().indexOf(document.activeElement);
  element.replaceChildren(...children.flat().filter(Boolean));
  controls()[rank]?.focus({ preventScroll: true });
}

/** A choice among words is all in view, since a pupil has yet to learn what is possible. Numbers get a menu. */
export function choiceRow(setting, choose) {
  const { name, label, menu, value } = setting;
  if (menu.length > 2 && menu.every(([text]) => isNaN(text))) {
    const row = oneOf(label, menu, value, (text) => choose(name, text));
    row.dataset.name = name;
    return row;
  }
  const { rows, entries } = settingFields([setting]);
  rows[0].onchange = () => choose(name, entries()[name]);
  return rows[0];
}
