/** A button's way to a PDF: wait, download, and a link in case the tablet has hidden the download. */
import { fill, h } from "../shared/dom.js";
import { isFailure } from "../shared/line.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Pdf } from "../shared/protocol.ts" */
/** @import { Reply, Tone } from "../shared/types.ts" */
/** @typedef {(tone: Tone | "", ...words: Child[]) => void} Say */

export function pdfOffer(advice = " À imprimer en taille réelle (100\u00a0%).") {
  const element = h("p", { class: "jeux-pdf", role: "status" });
  let href = "";
  /** @type {Say} */
  const say = (tone, ...words) => {
    element.dataset.tone = tone;
    fill(element, words);
  };
  /** The site fetches its typesetter when it is first needed. @param {Event} event */
  const showDownload = (event) => {
    if (!(event instanceof CustomEvent)) return;
    const bar =
      element.querySelector("progress") ?? element.appendChild(h("progress", { "aria-label": "Préparation" }));
    if (event.detail < 1) bar.value = event.detail;
    else bar.removeAttribute("value");
  };
  /** @param {Reply<Pdf>} request */
  const offer = async (request) => {
    say("hint", "Les pages se préparent…");
    element.scrollIntoView({ block: "nearest" });
    addEventListener("jeux:typesetter", showDownload);
    const reply = await request;
    removeEventListener("jeux:typesetter", showDownload);
    if (isFailure(reply)) return say("refusal", reply.error);
    URL.revokeObjectURL(href);
    const bytes = Uint8Array.from(atob(reply.pdf), (letter) => letter.charCodeAt(0));
    href = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
    // Chrome calls a download unsafe on a classroom's plain HTTP.
    const link = h("a", isSecureContext ? { href, download: reply.name } : { href, target: "_blank" }, reply.name);
    say("success", "C’est prêt\u00a0: ", link, `.${advice}`);
    link.click();
  };
  return { element, say, offer };
}
