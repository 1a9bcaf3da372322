/** The site's home page, with « Tout télécharger », and its guide. */
import "../page/page.js";
import { button, fill, find, h } from "../shared/dom.js";
import { ask, keeper, keepThisPage, lacking } from "./keeping.js";
import { warnOfSeparateStorage } from "./notices.js";
import { IS_FOLDER, loaded, ROOT } from "./place.js";

const ZIP = "jeux-de-classe.zip";
const FAILURES = {
  unreachable:
    "Le téléchargement s’est interrompu. Vérifie la connexion, puis touche à nouveau le bouton pour le continuer.",
  full: "Il n’y a plus assez de place sur cet appareil.",
};

/** @param {string} words @param {boolean} [isFailure] */
const note = (words, isFailure) => h("p", { role: "status", "data-tone": isFailure && "refusal" }, words);

/** @param {Array<[string, number]>} files */
const weight = (files) => files.reduce((sum, [, size]) => sum + size, 0);

/** @param {HTMLElement} place @param {ServiceWorkerRegistration} registration @param {string} [failure] */
async function offerAll(place, registration, failure) {
  const files = await lacking(registration, null);
  if (!files.length) return fill(place, note("Tous les jeux sont sur cet appareil\u00a0: ils marchent sans Internet."));
  const purpose = `Pour jouer à tous les jeux sans Internet (${Math.ceil(weight(files) / 1e6)}\u00a0Mo).`;
  const fetchAll = async () => offerAll(place, registration, await keepAll(place, registration));
  fill(place, button("Tout télécharger", fetchAll), note(failure ?? purpose, Boolean(failure)));
}

/** Gives what has stopped it, if anything. @param {HTMLElement} place @param {ServiceWorkerRegistration} registration */
async function keepAll(place, registration) {
  const bar = h("progress", { "aria-label": "Téléchargement" });
  fill(place, note("Téléchargement en cours. Laisse cette page ouverte."), bar);
  const files = await lacking(registration, null);
  bar.max = weight(files);
  for (const [path, size] of files) {
    const outcome = await ask(registration, "keep", { path });
    if (outcome !== "kept") return FAILURES[outcome];
    bar.value += size;
  }
}

/** Without a line, only the pages that the device holds will open. */
async function markAbsentPages() {
  const registration = await keeper();
  const absent = new Set(registration ? (await lacking(registration, null)).map(([path]) => ROOT + path) : []);
  for (const link of document.querySelectorAll("a")) {
    if (link.matches("li > a") && absent.has(link.origin + link.pathname)) {
      link.classList.add("jeux-unreachable");
      link.append(h("em", { class: "jeux-absent" }, "Il faut Internet pour l’ouvrir."));
    }
  }
}

/** Whoever publishes the site may put its zip beside it. Asking for it also tells whether there is a line. */
async function offerZip() {
  const response = await fetch(ZIP, { method: "HEAD", cache: "no-store" }).catch(markAbsentPages);
  if (!response?.ok || response.headers.get("Content-Type")?.includes("html")) return;
  find(document, ".jeux-credits").prepend(
    h("a", { href: ZIP, download: true }, "Télécharger pour une clé USB (zip)"),
    " · ",
  );
}

loaded.then(async () => {
  const place = document.getElementById("jeux-offline");
  if (place && IS_FOLDER) {
    fill(
      place,
      note("Les jeux sont ouverts depuis un dossier\u00a0: ils marchent sans Internet, sur cet ordinateur seulement."),
    );
    return warnOfSeparateStorage();
  }
  if (place) offerZip();
  await keepThisPage();
  const registration = await keeper();
  if (place && registration) offerAll(place, registration);
  else if (place) fill(place, note("À cette adresse, les jeux ne peuvent pas être gardés pour jouer sans connexion."));
});
