/** « Ma fiche »: each section follows her rules until she rewrites it. */
import { button, h } from "../shared/dom.js";
import { frame, onBench, strongButton } from "./bench.js";
import { openDesk, sayProblem } from "./desk.js";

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
  const show = (drafted) => {
    text.value = desk.fields().card[title] ?? drafted[title];
    fit();
  };
  const element = h("section", { class: "jeux-section" }, h("h2", {}, title), restore, text);
  addEventListener("resize", () => text.value && fit());
  return { element, show };
}

export default onBench((bench) => {
  const { state, print, message } = bench;
  const desk = openDesk(bench, show);
  const sections = state.sections.map((title) => section(desk, title, state.longest));
  const picture = frame();

  async function show() {
    const view = await desk.ask("show");
    if (!view.error) sections.forEach((each) => each.show(view.drafted));
    picture.show(view.picture);
    sayProblem(bench.say, view);
  }

  const printers = [
    strongButton("Imprimer ma fiche", () => print(desk.ask("print"))),
    button("Imprimer une fiche vierge", () => print(desk.ask("print_blank"))),
  ];
  return [
    desk.bar,
    h("div", { class: "jeux-aside" }, picture.element, printers, message),
    h("div", { class: "jeux-main" }, sections.map((each) => each.element)),
  ];
});
