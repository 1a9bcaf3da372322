/** What the page shows until its board can be touched, and if Python stops. */
import { button, find, h, STRONG, setText } from "../shared/dom.js";
import { askToResume } from "../shared/storage.js";
import { sure } from "../shared/sure.js";
import { loaded } from "./place.js";

/** @param {number} share */
export const showProgress = (share) =>
  document.querySelector("#jeux-loading progress")?.setAttribute("value", `${share}`);

/** The page's first part takes the place of the bar. */
export async function whenStarted() {
  await loaded;
  await new Promise((resolve) => new MutationObserver(resolve).observe(find(document, "main"), { childList: true }));
}

/** @param {string} words */
export async function showFailure(words) {
  await loaded;
  const loading = document.getElementById("jeux-loading");
  if (loading) {
    loading.dataset.failed = "";
    setText(sure(loading.querySelector("p")), words);
    loading.querySelector("progress")?.replaceWith(button("Réessayer", () => location.reload(), STRONG));
  } else if (!document.querySelector(".jeux-stopped")) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const news = h("p", {}, "Le jeu s’est arrêté. Ta partie est gardée.");
    const attributes = { class: "jeux-lost jeux-stopped jeux-card", role: "alert" };
    (document.fullscreenElement ?? document.body).append(
      h("div", attributes, news, button("Reprendre la partie", resume, STRONG)),
    );
  }
}

function resume() {
  askToResume();
  location.reload();
}
