/** A real clock. It runs only while the pupils can be playing, and reports to the kernel every few seconds. */
import { h, minutesAndSeconds, setText } from "../shared/dom.js";

const REPORT_EVERY = 5;

export function clock({ host, send }) {
  const element = h("span", { class: "jeux-clock", role: "timer", "aria-label": "Temps restant", hidden: true });
  let state = null;
  let unreported = 0;
  let onItsWay = 0;
  const left = () => Math.max(state.left - unreported - onItsWay, 0);
  const show = () => setText(element, left() ? minutesAndSeconds(left()) : "Dernier tour");

  function isAttended() {
    const { top, bottom } = host.closest(".jeux-table").getBoundingClientRect();
    const inSight = !document.hidden && bottom > innerHeight / 3 && top < innerHeight;
    return inSight && !host.querySelector("dialog") && !document.activeElement?.closest(".jeux-quiz");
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
    unreported += running;
    if (unreported >= REPORT_EVERY || (unreported && (!running || !left()))) report();
    show();
  }, 1000);

  const update = (table) => {
    state = table.clock;
    element.hidden = !state;
    if (state && !onItsWay) show();
  };
  return { element, update, stop: () => clearInterval(timer) };
}
