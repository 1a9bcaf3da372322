/** A kernel that no longer answers, explained in French. */
import { button, findAll, h, STRONG } from "./dom.js";
import { probe } from "./kernel.js";
import { isDashboard, isVoila } from "./page.js";
import { askToResume } from "./storage.js";

const CHECK_EVERY = 10000;

/** Notice a stopped kernel before the pupil taps. @param {HTMLElement} el @param {AbortSignal} signal */
export function watchKernel(el, signal) {
  if (!isVoila()) return;
  const check = async () => {
    if (document.hidden) return;
    if ((await probe()) !== "alive") showLost(el).dataset.probed = "";
    else rootOf(el).querySelector(".jeux-lost[data-probed]")?.remove();
  };
  const timer = setInterval(check, CHECK_EVERY);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", check, { signal });
  addEventListener("jeux:cut", check, { signal });
}

/**
 * On Binder, the link that starts a new server, and whether the pupil's work would come through it.
 * @param {HTMLElement} el @param {string} link @param {boolean} carried
 */
export const noteRelaunch = (el, link, carried) => Object.assign(el.dataset, { relaunch: link, carried });

/** @param {HTMLElement} el */
const rootOf = (el) => el.closest(".jeux") ?? el;

/** @param {HTMLElement} el */
export const hideLost = (el) => rootOf(el).querySelector(".jeux-lost")?.remove();

/** @param {HTMLElement} el */
export function showLost(el) {
  const root = rootOf(el);
  const [shown] = findAll(root, ".jeux-lost");
  if (shown) return shown;
  const { relaunch, carried } = findAll(document, "[data-relaunch]")[0]?.dataset ?? {};
  const isAtRisk = Boolean(relaunch) && carried === "false";
  const words = h("p", {}, explanation(Boolean(relaunch), isAtRisk));
  const save = isAtRisk && button("Enregistrer", () => dispatchEvent(new Event("jeux:save")));
  const resume = async () => {
    const found = await probe();
    const reachable = found !== "unreachable" && !(relaunch && found === "gone");
    if (!reachable && !relaunch) {
      words.textContent =
        "Le serveur ne répond toujours pas. Préviens ton enseignant, puis réessaie\u00a0: ta partie est gardée.";
      return;
    }
    askToResume();
    if (relaunch && !reachable) location.assign(relaunch);
    else location.reload();
  };
  const action = isDashboard() && button("Reprendre la partie", resume, STRONG);
  return root.appendChild(h("div", { class: "jeux-lost jeux-card", role: "alert" }, words, save, action));
}

/** @param {boolean} onBinder @param {boolean} isAtRisk */
function explanation(onBinder, isAtRisk) {
  if (!isDashboard()) return "Le jeu ne répond plus. Exécute à nouveau les cellules\u00a0: ta partie est gardée.";
  const fate = isAtRisk ? "Enregistre ton travail avant de reprendre." : "Ta partie est gardée.";
  if (onBinder) return `Le jeu ne répond plus\u00a0: Binder l’arrête après dix minutes sans jouer. ${fate}`;
  return "Le jeu ne répond plus. Ta partie est gardée.";
}
