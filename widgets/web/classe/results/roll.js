/** « Qui est sur cette tablette ? »: pupils tap their numbers in the class. */
import { button, h, STRONG, setAria, setText } from "../../shared/dom.js";
import { isFailure } from "../../shared/line.js";
import { problemLine } from "../../table/dialog.js";
import { cover } from "../cover.js";

/** @import { NameBadgePresenter, Roll } from "../../shared/protocol.ts" */
/** @import { Line } from "../../shared/types.ts" */

export const CALL_THE_ROLL = "jeux:roll";
const TITLE = "Qui est sur cette tablette\u202f?";

/** @param {Line<NameBadgePresenter>} line */
export function rollCall({ send, state }) {
  const sheet = cover("roll", "jeux-sheet-cover", TITLE);
  const element = button("", open, { class: "jeux-button jeux-signed", "aria-haspopup": "dialog" });
  let [isPutOff, signed] = [false, ""];
  /** @type {HTMLElement[]} */
  let keys = [];

  /** @param {Roll} roll */
  function markTaken({ elsewhere }) {
    for (const [rank, key] of keys.entries()) key.toggleAttribute("data-elsewhere", elsewhere.includes(rank + 1));
  }

  function open() {
    const { roll } = state();
    if (!roll) return;
    const [chosen, problem] = [new Set(roll.here), problemLine()];
    /** @param {number} number */
    const key = (number) => {
      const toggle = () => setAria(control, "pressed", chosen.delete(number) ? false : Boolean(chosen.add(number)));
      const control = button(`${number}`, toggle, { "aria-pressed": `${chosen.has(number)}` });
      return control;
    };
    const sign = async () => {
      const reply = chosen.size ? await send("sign", { pupils: [...chosen] }) : { error: "Touche d’abord ton numéro." };
      if (isFailure(reply)) problem.textContent = reply.error;
      else sheet.hide();
    };
    const putOff = () => {
      isPutOff = true;
      sheet.hide();
    };
    const pad = h(
      "div",
      { class: "jeux-numbers" },
      Array.from({ length: roll.size }, (_, rank) => key(rank + 1)),
    );
    sheet.show(
      `${roll.size}`,
      h("h2", {}, TITLE),
      h("p", {}, "Touche ton numéro. Si vous êtes plusieurs, chacun touche le sien."),
      pad,
      problem,
      h("div", { class: "jeux-row" }, button("C’est bon", sign, STRONG), button("Plus tard", putOff)),
    );
    if (pad.isConnected) keys = [...pad.querySelectorAll("button")];
    markTaken(roll);
  }

  addEventListener(CALL_THE_ROLL, open);
  return {
    element,
    /** @param {Roll | null} roll */
    update(roll) {
      element.hidden = !roll;
      document.body.toggleAttribute("data-roll", Boolean(roll));
      setText(element, `N°\u00a0${roll?.here.join(", ") || "?"}`);
      element.setAttribute("aria-label", `${element.textContent}\u00a0: changer de numéros`);
      const before = signed;
      signed = `${roll?.here ?? ""}`;
      if (!roll || (signed && !before))
        sheet.hide(); // perhaps in another tab
      else if (!signed && !isPutOff) open();
      else markTaken(roll);
    },
  };
}
