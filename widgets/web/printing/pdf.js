/** A button's way to a PDF: wait, download, and a link in case the tablet has hidden the download. */
import { h } from "../shared/dom.js";

export function pdfOffer() {
  const element = h("p", { class: "jeux-pdf", role: "status" });
  let href;
  const say = (tone, ...words) => {
    element.dataset.tone = tone;
    element.replaceChildren(...words);
  };
  const offer = async (request) => {
    say("hint", "Les pages se préparent…");
    const { name, pdf, error } = await request;
    if (error) return say("refusal", error);
    URL.revokeObjectURL(href);
    const bytes = Uint8Array.from(atob(pdf), (letter) => letter.charCodeAt(0));
    href = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
    const link = h("a", { href, download: name }, name);
    say("success", "C’est prêt\u00a0: ", link, ". Imprime-le en taille réelle (100\u00a0%).");
    link.click();
  };
  return { element, say, offer };
}
