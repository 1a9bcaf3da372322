/** Up to four boards side by side, to step through and to draw on. */
import { whenChanged } from "../../shared/changes.js";
import { button, h, list, OPENS, setAria, setText } from "../../shared/dom.js";
import { field, select } from "../../shared/forms.js";
import { roundButton } from "../../shared/icons.js";
import { isFailure } from "../../shared/line.js";
import { openDialog, problemLine } from "../../table/dialog.js";
import { LEVELS } from "../../table/panels.js";
import { told } from "../activity.js";
import { allowChalk } from "./chalk.js";

/** @import { Panel } from "../../shared/protocol.ts" */
/** @import { Reply } from "../../shared/types.ts" */
/** @import { Send } from "./forum.js" */

/** @param {Panel} panel @param {Send} send */
function showSending({ number, votable, opposable }, send) {
  const [level, problem] = [select(LEVELS, 2), problemLine()];
  /** @param {string} label @param {() => Reply<null>} order */
  const choice = (label, order) =>
    button(label, async () => {
      const reply = await order();
      if (isFailure(reply)) problem.textContent = reply.error;
      else dialog.close();
    });
  const choices = [
    choice("Chaque tablette joue à partir d’ici", () => send("send", { number })),
    votable && choice("La classe vote pour le prochain coup", () => send("vote", { number, level: 0 })),
    votable &&
      opposable && [
        choice("La classe finit la partie contre l’ordinateur", () =>
          send("vote", { number, level: Number(level.value) }),
        ),
        field("Son adversaire", level),
      ],
  ];
  const dialog = openDialog(
    document.body,
    "Envoyer cette position",
    list("ul", choices, { class: "jeux-list" }),
    problem,
  );
}

/** @param {Panel} first @param {Send} send */
function panelView(first, send) {
  let panel = first;
  const { number } = first;
  /** @param {Parameters<typeof roundButton>[0]} icon @param {string} label @param {() => number} moves */
  const stepper = (icon, label, moves) =>
    roundButton(icon, label, () => told(send("step", { number, moves: moves() })));
  const back = [stepper("rewind", "Début", () => -panel.length), stepper("previous", "Coup précédent", () => -1)];
  const forth = [stepper("next", "Coup suivant", () => 1), stepper("skip", "Fin", () => panel.length)];
  const rubber = roundButton("undo", "Effacer le dernier trait", () => told(send("rub_out", { number })));
  for (const control of [back[1], forth[0], rubber]) control.toggleAttribute("data-repeats", true);
  const [picture, words, place] = [h("div", { class: "jeux-slate" }), h("p", { role: "status" }), h("b")];
  const sending = button("Aux tablettes", () => showSending(panel, send), OPENS);
  const heading = h(
    "h2",
    {},
    h("span", {}, first.title),
    roundButton("leave", "Retirer du tableau", () => send("take_down", { number })),
  );
  const element = h(
    "section",
    {},
    heading,
    picture,
    words,
    h("div", { class: "jeux-row" }, back, place, forth, rubber, sending),
  );
  allowChalk(picture, (start, end) => told(send("draw", { number, start, end })));
  const update = whenChanged((/** @type {Panel} */ latest) => {
    panel = latest;
    picture.innerHTML = panel.picture;
    setText(words, panel.words);
    setText(place, `${panel.played}/${panel.length}`);
    for (const control of back) setAria(control, "disabled", !panel.played);
    for (const control of forth) setAria(control, "disabled", panel.played === panel.length);
    setAria(rubber, "disabled", !panel.drawn);
    sending.hidden = !panel.sendable;
  });
  return { element, update };
}

/** @param {Send} send */
export function panels(send) {
  /** @type {Map<number, ReturnType<typeof panelView>>} */
  let views = new Map();
  const grid = h("div", { class: "jeux-panels" });
  const element = h(
    "div",
    {},
    grid,
    h("p", { class: "jeux-tip" }, "Sur un plateau, touchez pour entourer, et glissez pour tracer une flèche."),
  );
  return {
    element,
    /** @param {Panel[]} shown */
    update(shown) {
      const isSame = `${[...views.keys()]}` === `${shown.map(({ number }) => number)}`;
      views = new Map(shown.map((panel) => [panel.number, views.get(panel.number) ?? panelView(panel, send)]));
      for (const panel of shown) views.get(panel.number)?.update(panel);
      if (!isSame) grid.replaceChildren(...[...views.values()].map((view) => view.element));
      grid.dataset.count = `${shown.length}`;
      element.hidden = !shown.length;
    },
  };
}
