/** « Ma fiche »: each section follows her rules until she rewrites it. */
import { button, h, STRONG } from "../shared/dom.js";
import { unlessFailed } from "../shared/line.js";
import { frame, onBench } from "./bench.js";
import { openDesk, sayProblem } from "./desk.js";

/** @import { Draft, WriterPresenter } from "../shared/protocol.ts" */
/** @import { Desk } from "./desk.js" */
/** @import { Bench } from "./types.ts" */

/** @param {Desk} desk @param {string} title @param {number} longest */
function section(desk, title, longest) {
  const text = h("textarea", { maxlength: longest, rows: 1, "aria-label": title });
  const restore = button("Reprendre le texte proposé", () => {
    desk.change({ card: Object.fromEntries(Object.entries(desk.fields().card).filter(([each]) => each !== title)) });
    text.focus();
  });
  const fit = () => {
    restore.style.visibility = title in desk.fields().card ? "" : "hidden";
    text.style.height = "auto";
    text.style.height = `${text.scrollHeight + 4}px`;
  };
  text.oninput = () => {
    desk.type({ card: { ...desk.fields().card, [title]: text.value } });
    fit();
  };
  /** @param {Draft} draft */
  const show = ({ drafted }) => {
    text.value = desk.fields().card[title] ?? drafted[title];
    fit();
  };
  const element = h("section", { class: "jeux-section" }, h("h2", {}, title), restore, text);
  addEventListener("resize", () => text.value && fit());
  return { element, show };
}

/** @param {Bench<WriterPresenter>} bench */
function page(bench) {
  const { state, send, say, print, message } = bench;
  const desk = openDesk(bench, show);
  const sections = state.sections.map((title) => section(desk, title, state.longest));
  const picture = frame();

  async function show() {
    const reply = await desk.ask((file) => send("show", { file }));
    const draft = unlessFailed(reply);
    if (draft) for (const each of sections) each.show(draft);
    picture.show(draft?.picture);
    sayProblem(say, reply);
  }

  const printers = [
    button("Imprimer ma fiche", desk.print, STRONG),
    button("Imprimer une fiche vierge", () => print(send("print_blank"))),
  ];
  const aside = h("div", { class: "jeux-aside" }, picture.element, printers, message);
  return [desk.bar, aside, h("div", { class: "jeux-main" }, ...sections.map((each) => each.element))];
}

export default onBench(page);
