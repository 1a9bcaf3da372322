/** « Envoyer ce jeu »: its settings, and to whom. */
import { h, STRONG } from "../shared/dom.js";
import { checkbox, field, form, lead, settingFields } from "../shared/forms.js";
import { isFailure } from "../shared/line.js";
import { openReply, problemLine } from "../table/dialog.js";

/** @import { Card, ConsolePresenter } from "../shared/protocol.ts" */
/** @import { Line } from "../shared/types.ts" */
/** @typedef {{ slug: string, query: string, title: string, group: Card[], stays: boolean }} Wish */

/** Null for the whole class. @param {Card[]} group */
export const numbersOf = (group) => (group.length ? group.map(({ number }) => number) : null);

/** @param {Line<ConsolePresenter>["send"]} send @param {Wish} wish @param {() => void} done */
export async function showSending(send, { slug, query, title, group, stays }, done) {
  const reply = await send("form", { slug, query });
  const dialog = openReply(document.body, title, reply, (offer) => {
    const [options, terms] = [offer.options, offer.terms].map(settingFields);
    lead(terms.named("indices"), terms.named("chercher"));
    const [staying, problem] = [checkbox(stays), problemLine()];
    const submit = async () => {
      const entries = { options: options.entries(), terms: terms.entries() };
      const failure = await send("send", {
        slug,
        query,
        ...entries,
        stays: staying.checked,
        tablets: numbersOf(group),
      });
      problem.textContent = isFailure(failure) ? failure.error : "";
      if (failure) return;
      dialog.close();
      done();
    };
    const whom = group.map(({ name }) => name).join(", ") || "toute la classe";
    const fate = slug ? "Les parties en cours sont gardées." : "Chacun choisira son jeu, sans réglage imposé.";
    const carried = offer.carried.length > 0 && h("p", {}, `Avec ${offer.carried.join(" et ")}.`);
    const settings = options.rows.length > 0 && [h("h3", {}, "Réglages du jeu"), ...options.rows];
    const rows = [...terms.rows, slug && field("Rester sur ce jeu", staying)];
    const footer = h("footer", {}, problem, h("button", STRONG, "Envoyer"));
    return form(submit, h("p", {}, "Pour ", h("b", {}, whom), `. ${fate}`), carried, rows, settings, footer);
  });
}
