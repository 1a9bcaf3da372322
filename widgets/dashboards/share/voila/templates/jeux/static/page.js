// What a dashboard does before and without its widgets.
(() => {
  const SLOW = 25000;
  const teacher = /[?&](amp;)*enseignant\b/i.test(location.search);
  document.documentElement.classList.toggle("jeux-for-teacher", teacher);

  // Voilà serves « ….ipynb/ » too, but relative links would go astray.
  if (location.pathname.endsWith(".ipynb/")) history.replaceState(null, "", location.href.replace(".ipynb/", ".ipynb"));

  // The second half of a double tap on a link lands on the next page, before the widgets bring their own guard.
  const [ECHO, NEAR, LAST_TAP] = [700, 42, "jeux:tap"];
  addEventListener("click", (event) => {
    if (!event.detail) return;
    try {
      const [x, y, time, origin] = JSON.parse(sessionStorage.getItem(LAST_TAP)) ?? [];
      const now = performance.timeOrigin + event.timeStamp;
      if (origin !== performance.timeOrigin && now - time < ECHO && Math.hypot(event.clientX - x, event.clientY - y) < NEAR) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (event.target.closest("a")) {
        sessionStorage.setItem(LAST_TAP, JSON.stringify([event.clientX, event.clientY, now, performance.timeOrigin]));
      }
    } catch {
      // storage is forbidden
    }
  }, true);

  // Voilà calls these.
  window.voila_heartbeat = window.voila_finish = () => {};

  // Without this cookie the server refuses the request that frees the kernel.
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
  if (!xsrf()) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    document.cookie = `_xsrf=${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}; path=/; SameSite=Lax`;
  }

  function freeKernel() {
    const config = document.getElementById("jupyter-config-data");
    if (!config) return;
    const { baseUrl, kernelId } = JSON.parse(config.textContent);
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf: xsrf() }));
  }

  // Voilà frees the kernel on beforeunload, which tablets skip and which a download can fire. Use pagehide alone.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
  addEventListener("pagehide", freeKernel);
  addEventListener("pageshow", (event) => event.persisted && isGame() && location.reload());
  const isGame = () => document.querySelector(".jeux-page");

  setTimeout(() => {
    const loading = document.getElementById("jeux-loading");
    if (loading && !loading.dataset.failed) loading.textContent = "C’est plus long que prévu. Patiente encore un peu, ou recharge la page.";
  }, SLOW);

  // The rule's column is narrow, and « 32 » would often end a line whose « billes » begins the next.
  function keepNumbersWithTheirNouns(element) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/(\b\d+) (?=\p{Ll})/gu, "$1\u00a0");
  }

  addEventListener("DOMContentLoaded", () => {
    if (!isGame()) return;
    if (document.querySelector("[data-tone=fault]")) document.getElementById("jeux-loading").remove();
    const home = document.getElementById("jeux-home");
    if (location.pathname.includes("/voila/render/")) home.href = "../accueil.ipynb";
    if (teacher) for (const link of document.querySelectorAll("#jeux-home, .jeux-onward a")) link.search = "enseignant";
    const rule = document.querySelector(".jeux-rule");
    if (!rule) return;
    [rule, document.querySelector(".jeux-header p")].forEach(keepNumbersWithTheirNouns);
    const wide = matchMedia("(min-width: 900px) and (orientation: landscape)");
    wide.onchange = () => (rule.open = wide.matches || "tooOld" in document.documentElement.dataset);
    wide.onchange();
  });
})();
