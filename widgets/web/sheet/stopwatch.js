/** A stopwatch. It keeps the moment at which it was started, so it runs on through a reload. */
import { button, h, minutesAndSeconds, setText } from "../shared/dom.js";
import { isPaused, onPause } from "../shared/pause.js";
import { KEYS, keep } from "../shared/storage.js";

/** @typedef {{ banked: number, since: number, held?: boolean }} Watch In milliseconds. Its `since` is 0 while it is
 * stopped, and it is `held` if the teacher's pause stopped it. */

const AT_ZERO = { banked: 0, since: 0 };

/** @param {string} slug @param {AbortSignal} signal */
export function stopwatch(slug, signal) {
  /** @type {Watch} */
  let watch = AT_ZERO;
  const total = () => watch.banked + (watch.since && Date.now() - watch.since);
  const time = h("b", { role: "timer" });
  const toggle = button("", () => set({ banked: total(), since: watch.since ? 0 : Date.now() }));
  const reset = button("Chrono à zéro", () => set(AT_ZERO));

  function show() {
    setText(time, minutesAndSeconds(Math.floor(total() / 1000)));
    setText(toggle, watch.since ? "Arrêter le chrono" : "Lancer le chrono");
  }

  /** @param {Watch | null} kept */
  function take(kept) {
    watch = { ...AT_ZERO, ...kept };
    show();
  }

  /** @param {Watch} changed */
  function set(changed) {
    if (write(changed)) take(changed);
  }

  function release() {
    if (watch.held && !isPaused()) set({ banked: watch.banked, since: Date.now() });
  }

  const { found, write } = keep(KEYS.stopwatch(slug), { follow: take, signal });
  const ticking = setInterval(show, 500);
  signal.addEventListener("abort", () => clearInterval(ticking));
  onPause(() => {
    if (isPaused() && watch.since) set({ banked: total(), since: 0, held: true });
    else release();
  }, signal);
  take(found);
  release();
  return h("div", { class: "jeux-row" }, time, toggle, reset);
}
