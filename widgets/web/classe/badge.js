/** A tablet's animal and its call for help, the teacher's pause, and the game to which she sends it. */
import { button, find, h, STRONG, setAria, setText } from "../shared/dom.js";
import { connect } from "../shared/line.js";
import { linkParameters } from "../shared/page.js";
import { setPaused } from "../shared/pause.js";
import { askToResume } from "../shared/storage.js";
import { cover } from "./cover.js";
import { base, files, viewer } from "./join.js";
import { rollCall } from "./results/roll.js";
import { ticket } from "./results/ticket.js";
import { invitationCard } from "./together/invitation.js";

/** @import { NameBadgePresenter } from "../shared/protocol.ts" */
/** @import { Line, Model } from "../shared/types.ts" */

const TOUCHES = 10000; // milliseconds between two reports that somebody is there

/** After a vote or a tournament, her own match comes back as she left it. @param {string} link */
function leaveFor(link) {
  if (linkParameters().has("table")) askToResume();
  location.assign(base + link);
}

/** @param {Model} model */
function show(model) {
  const el = find(document, "#jeux-tablet");
  /** @type {Line<NameBadgePresenter>} */
  const line = connect(model, el);
  const { send, state, follow } = line;
  const [roll, showInvitation] = [rollCall(line), invitationCard(() => send("decline"))];
  const animal = () => h("img", { src: `${files}/${state().picture}`, alt: "" });
  const help = button("", () => send("ask", { asking: !state().asking }));
  const pause = cover("pause", "", "Pause");
  el.append(h("span", {}, animal(), h("b", {}, state().name)), roll.element, help);

  const back = h("a", STRONG);
  document.querySelector(".jeux-home")?.before(h("p", {}, back));

  let isLeaving = false;
  follow(({ name, asking, stays, task, pause: message, summons, ...rest }) => {
    if (summons !== null && !isLeaving) leaveFor(summons);
    showInvitation(rest.invitation);
    roll.update(summons === null ? rest.roll : null);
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

export const followers = viewer === "pupil" ? [show, ticket] : [];
