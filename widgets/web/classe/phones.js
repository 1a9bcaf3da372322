/** « Mon téléphone »: the pairing code, and the phones that she may revoke. */
import { whenChanged } from "../shared/changes.js";
import { button, fill, h, list, STRONG } from "../shared/dom.js";
import { isFailure } from "../shared/line.js";
import { openDialog } from "../table/dialog.js";

/** @import { ConsolePresenter, ConsoleState } from "../shared/protocol.ts" */
/** @import { Line } from "../shared/types.ts" */

const WARNING =
  "Celui qui scanne le code peut piloter la classe. Ne l’affichez pas si cet écran est projeté. Il sert une seule fois, et pendant cinq minutes.";
const CUT_OFF = "Cet ordinateur n’est sur aucun réseau\u00a0: le téléphone ne pourra pas le joindre.";

/** @param {Line<ConsolePresenter>["send"]} send */
export function phones(send) {
  const [code, paired] = [h("div"), h("div")];
  const offer = () => fill(code, button("Afficher le code", invite, STRONG));

  async function invite() {
    const reply = await send("invite");
    if (isFailure(reply)) return fill(code, h("p", { class: "jeux-problem" }, reply.error));
    const picture = h("img", { class: "jeux-pairing", src: reply.qr, alt: "QR code pour associer un téléphone" });
    fill(code, picture, h("p", { "data-tone": reply.local && "hint" }, reply.local && CUT_OFF));
  }

  return {
    open() {
      offer();
      const lead = h("p", {}, "Suivez la classe sur votre téléphone, connecté au même réseau que les tablettes.");
      const dialog = openDialog(document.body, "Mon téléphone", lead, h("p", {}, WARNING), code, paired);
      dialog.addEventListener("close", () => send("uninvite"));
    },
    update: whenChanged((/** @type {ConsoleState["phones"]} */ phones) => {
      offer();
      const rows = (phones ?? []).map(([number, words]) =>
        h(
          "div",
          { class: "jeux-field" },
          words,
          button("Révoquer", () => send("revoke", { number })),
        ),
      );
      fill(paired, list("ul", rows, { class: "jeux-list" }));
    }),
  };
}
