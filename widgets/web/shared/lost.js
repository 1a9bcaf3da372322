/** A kernel that no longer answers, explained in French. */
import { button, h } from "./dom.js";
import { probe } from "./kernel.js";
import { isDashboard, isVoila } from "./page.js";
import { askToResume } from "./storage.js";

const CHECK_EVERY = 10000;

/** Notice a stopped kernel before the pupil taps. */
export function watchKernel(el) {
  if (!isVoila()) return () => {};
  const check = async () => {
    if (document.hidden) return;
    if ((await probe()) !== "alive") showLost(el).dataset.probed = "";
    else rootOf(el).querySelector(".jeux-lost[data-probed]")?.remove();
  };
  const timer = setInterval(check, CHECK_EVERY);
  document.addEventListener("visibilitychange", check);
  addEventListener("jeux:cut", check);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", check);
    removeEventListener("jeux:cut", check);
  };
}

const rootOf = (el) => el.closest(".jeux") ?? el;

export const hideLost = (el) => rootOf(el).querySelector(".jeux-lost")?.remove();

export function showLost(el) {
  const root = rootOf(el);
  const shown = root.querySelector(".jeux-lost");
  if (shown) return shown;
  const { relaunch, carried } = document.querySelector("[data-relaunch]")?.dataset ?? {};
  const isAtRisk = relaunch && carried === "false";
  const words = h("p", {}, explanation(relaunch, isAtRisk));
  const save = isAtRisk && button("Enregistrer", () => dispatchEvent(new Event("jeux:save")));
  const resume = async () => {
    const found = await probe();
    const reachable = found !== "unreachable" && !(relaunch && found === "gone");
    if (!reachable && !relaunch) {
      words.textContent = "Le serveur ne répond toujours pas. Préviens ton enseignant, puis réessaie : ta partie est gardée.";
      return;
    }
    askToResume();
    if (reachable) location.reload();
    else location.assign(relaunch);
  };
  const action = isDashboard() && button("Reprendre la partie", resume, { class: "jeux-button jeux-strong" });
  return root.appendChild(h("div", { class: "jeux-lost jeux-card", role: "alert" }, words, save, action));
}

function explanation(onBinder, isAtRisk) {
  if (!isDashboard()) return "Le jeu ne répond plus. Exécute à nouveau les cellules : ta partie est gardée.";
  const fate = isAtRisk ? "Enregistre ton travail avant de reprendre." : "Ta partie est gardée.";
  if (onBinder) return `Le jeu ne répond plus\u00a0: Binder l’arrête après dix minutes sans jouer. ${fate}`;
  return "Le jeu ne répond plus. Ta partie est gardée.";
}
