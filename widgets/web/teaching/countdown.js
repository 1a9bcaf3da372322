/** The ritual's timer. */
import { button, setText } from "../shared/dom.js";

const TICK = 200;

/** A touch starts it again. @param {AbortSignal} signal */
export function countdown(signal) {
  const element = button("", () => start(), { class: "jeux-button jeux-countdown", hidden: true });
  let [seconds, ticking] = [0, 0];

  function stop() {
    clearInterval(ticking);
    element.toggleAttribute("data-over", false);
    setText(element, "Lancer le minuteur");
  }

  function start() {
    stop();
    const end = Date.now() + 1000 * seconds;
    const tick = () => {
      const left = Math.ceil((end - Date.now()) / 1000);
      setText(element, left > 0 ? `${left}\u00a0s` : "Levez les ardoises\u202f!");
      if (element.toggleAttribute("data-over", left <= 0)) clearInterval(ticking);
    };
    ticking = window.setInterval(tick, TICK);
    tick();
  }

  /** @param {number} chosen none for no timer */
  function set(chosen) {
    [seconds, element.hidden] = [chosen, !chosen];
    stop();
  }

  signal.addEventListener("abort", stop);
  return { element, set, stop, start: () => seconds && start() };
}
