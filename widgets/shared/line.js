/** The line to the kernel: events go up, replies come back, and silence is explained in French. */
import { button, h } from "./dom.js";
import { hands } from "./hands.js";
import { isDashboard, pageConfig } from "./page.js";
import { askToResume } from "./storage.js";

const PATIENCE = 5000;
const CHECK_EVERY = 10000;

/** Gives `send(event, details, buffers)`, which resolves to the kernel's reply. */
export function connect(model, el) {
  const waiting = new Map();
  model.on("msg:custom", ({ id, reply }) => {
    rootOf(el).querySelector(".jeux-lost")?.remove();
    waiting.get(id)?.(reply);
    waiting.delete(id);
  });
  return (event, details = {}, buffers = []) =>
    new Promise((resolve) => {
      const id = Math.random();
      const closeTap = hands.awaitReply();
      const giveUp = () => {
        closeTap();
        showLost(el);
      };
      const timer = setTimeout(giveUp, PATIENCE);
      waiting.set(id, (reply) => {
        closeTap();
        clearTimeout(timer);
        resolve(reply);
      });
      try {
        model.send({ event, id, ...details }, undefined, buffers);
      } catch {
        giveUp();
      }
    });
}

/** Notice a stopped kernel before the pupil taps, without counting as activity: Binder must be free to stop it. */
export function watchKernel(el) {
  if (!isDashboard()) return () => {};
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

/** The kernel is "alive" or "stopped"; or its server is "gone" and another answers, as a hub does; or all is "unreachable". */
async function probe() {
  const { baseUrl, kernelId } = pageConfig();
  try {
    const url = `${baseUrl}api/kernels/${kernelId}?no_track_activity=1`;
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" }; // a hub wants it even to read
    const response = await fetch(url, { headers, cache: "no-store", redirect: "manual", signal: AbortSignal.timeout?.(PATIENCE) });
    if (response.ok) return "alive";
    const fromJupyter = response.headers.get("Content-Type")?.includes("json");
    return response.status === 404 && fromJupyter ? "stopped" : "gone";
  } catch {
    return "unreachable";
  }
}

function showLost(el) {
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
