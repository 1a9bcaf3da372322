/** What a Voilà page does before and without its widgets. */
import "../page/page.js";
import { pageConfig, xsrf } from "../shared/kernel.js";

// Voilà serves « ….ipynb/ » too, but relative links would go astray.
if (location.pathname.endsWith(".ipynb/")) history.replaceState(null, "", location.href.replace(".ipynb/", ".ipynb"));

// Voilà calls these.
Object.assign(window, { voila_heartbeat() {}, voila_finish() {} });

// Without this cookie the server refuses the request that frees the kernel.
if (!xsrf()) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS
  document.cookie = `_xsrf=${token}; path=/; SameSite=Lax`;
}

function freeKernel() {
  const { baseUrl, kernelId } = pageConfig();
  if (!kernelId) return;
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf: xsrf() }));
}

// Voilà frees the kernel on beforeunload, which tablets skip and which a download can fire. Use pagehide alone.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
addEventListener("pagehide", freeKernel);
addEventListener("pageshow", (event) => event.persisted && document.querySelector(".jeux-page") && location.reload());

const SLOW = 25000;
setTimeout(() => {
  const loading = document.getElementById("jeux-loading");
  if (!loading || loading.dataset.failed) return;
  loading.textContent = "C’est plus long que prévu. Patiente encore un peu, ou recharge la page.";
}, SLOW);

addEventListener("DOMContentLoaded", () => {
  const home = document.getElementById("jeux-home");
  if (!(home instanceof HTMLAnchorElement)) return;
  if (document.querySelector("[data-tone=fault]")) document.getElementById("jeux-loading")?.remove();
  if (location.pathname.includes("/voila/render/")) home.href = `../accueil.ipynb${home.search}`;
});
