/** A real clock. It runs only while the pupils can be playing, and reports to the presenter every few seconds. */
import { h, minutesAndSeconds, setText } from "../shared/dom.js";
import { isPaused } from "../shared/pause.js";

/** @import { Clock } from "../shared/protocol.ts" */
/** @import { Part, Table } from "./types.ts" */

const REPORT_EVERY = 5;

/** @param {Table} table @param {AbortSignal} signal @returns {Part} */
export function clock({ host, send }, signal) {
  const element = h("span", { class: "jeux-clock", role: "timer", "aria-label": "Temps restant", hidden: true });
  /** @type {Clock | null} */
  let state = null;
  let unreported = 0;
  let onItsWay = 0;
  const left = () => Math.max((state?.left ?? 0) - unreported - onItsWay, 0);
  const show = () => setText(element, left() ? minutesAndSeconds(left()) : "Dernier tour");

  function isAttended() {
    const { top, bottom } = (host.closest(".jeux-table") ?? host).getBoundingClientRect();
    const inSight = !document.hidden && bottom > innerHeight / 3 && top < innerHeight;
    return inSight && !isPaused() && !host.querySelector("dialog") && !document.activeElement?.closest(".jeux-quiz");
  }

  async function report() {
    const seconds = unreported;
    [unreported, onItsWay] = [0, onItsWay + seconds];
    await send("tick", { seconds });
    onItsWay -= seconds;
  }

  const timer = setInterval(() => {
    if (!state || !host.isConnected) return;
    const running = state.running && left() > 0 && isAttended();
    if (running) unreported += 1;
    if (unreported >= REPORT_EVERY || (unreported && (!running || !left()))) report();
    show();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));

  return {
    element,
    update(table) {
      state = table.clock;
      element.hidden = !state;
      if (state && !onItsWay) show();
    },
  };
}
