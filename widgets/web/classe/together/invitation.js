/** Another tablet's invitation. It covers nothing that she needs, so she can finish what she is doing. */
import { whenChanged } from "../../shared/changes.js";
import { button, fill, h, STRONG } from "../../shared/dom.js";
import { base } from "../join.js";

/** @import { Invitation } from "../../shared/protocol.ts" */

/** Gives what to call with each state. @param {() => void} decline */
export function invitationCard(decline) {
  const card = h("div", { class: "jeux-invitation", role: "alert" });
  return whenChanged((/** @type {Invitation | null} */ invitation) => {
    if (!invitation) return card.remove();
    const accept = h("a", { ...STRONG, href: base + invitation.link }, "Jouer");
    fill(card, h("p", {}, invitation.words), accept, button(invitation.refusal, decline));
    (document.querySelector("[data-projected]") ?? document.body).append(card);
  });
}
