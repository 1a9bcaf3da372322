/** A tablet's animal and its call for help, the teacher's pause, and the game to which she sends it. */
import { button, find, h, STRONG, setAria, setText } from "../shared/dom.js";
import { connect } from "../shared/line.js";
import { setPaused } from "../shared/pause.js";
import { cover } from "./cover.js";
import { base, files, viewer } from "./join.js";

/** @import { NameBadgePresenter } from "../shared/protocol.ts" */
/** @import { Line, Model } from "../shared/types.ts" */

const TOUCHES = 10000; // milliseconds between two reports that somebody is there

/** @param {Model} model */
function show(model) {
  const el = find(document, "#jeux-tablet");
  /** @type {Line<NameBadgePresenter>} */
  const { send, state, follow } = connect(model, el);
  const animal = () => h("img", { src: `${files}/${state().picture}`, alt: "" });
  const help = button("", () => send("ask", { asking: !state().asking }));
  const pause = cover("jeux-pause", "Pause");
  el.append(h("span", {}, animal(), h("b", {}, state().name)), help);

  const back = h("a", STRONG);
  document.querySelector(".jeux-home")?.before(h("p", {}, back));

  let isLeaving = false;
  follow(({ name, asking, stays, task, pause: message, summons }) => {
    if (summons !== null && !isLeaving) location.assign(base + summons);
    isLeaving = summons !== null;
    setText(help, asking ? "Aide demandée" : "J’ai besoin d’aide");
    setAria(help, "pressed", asking);
    document.getElementById("jeux-home")?.toggleAttribute("hidden", stays);
    Object.assign(back, {
      hidden: !task,
      href: base + (task?.[1] ?? ""),
      text: `Le jeu de la classe\u00a0: ${task?.[0]}`,
    });
    setPaused(message !== null);
    if (message === null) pause.hide();
    else pause.show(message, h("h2", {}, "Pause"), h("p", { role: "alert" }, message), h("div", {}, animal(), name));
  });

  let reported = Date.now();
  const report = () => {
    reported = Date.now();
    if (!document.hidden) send("touch");
  };
  document.addEventListener("visibilitychange", report);
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => Date.now() - reported > TOUCHES && report(), true);
  }
}

export const badge = viewer === "pupil" ? show : undefined;
