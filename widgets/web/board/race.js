/**
 * A timed signal. It is shown and answered here, so that the connection's delay cannot touch the result. A
 * tablet that hears of it late shakes for less long, so that neighbours see it together.
 */
import { hands } from "../shared/hands.js";
import { lag } from "../shared/lag.js";

/** @import { Signal, Target } from "../shared/protocol.ts" */
/** @import { Targets } from "./targets.js" */
/** @typedef {Signal & { touched: number[], timers: number[], shownAt: number }} Race Its `shownAt` is 0 until then. */

const AFTERMATH = 350; // milliseconds for which the signal stays once everybody has reacted

/**
 * Gives `follow(signal)`, which starts a race, or abandons the one under way, whenever `signal` is another.
 * @param {Targets} targets @param {(times: (number | null)[], id: number) => void} finish
 * @returns {(signal: Signal | null) => void}
 */
export function allowRaces(targets, finish) {
  /** @type {Race | null} */
  let current = null;

  /** @param {Target | undefined} target @param {Event} event */
  function react(target, event) {
    if (!current || !target) return;
    const seat = current.pads.indexOf(target.name);
    if (seat < 0 || (!current.shownAt && hands.isSecondTap(event))) return;
    current.touched[seat] ??= event.timeStamp;
    targets.buttons.get(target.name)?.classList.add("jeux-touched");
    closeSoon(current);
  }

  /** @param {Race} race */
  function closeSoon(race) {
    const everybody = race.pads.every((pad, seat) => !pad || race.touched[seat]);
    if (race.shownAt && everybody) race.timers.push(setTimeout(() => close(race), AFTERMATH));
  }

  /** @param {Race} race */
  function reveal(race) {
    requestAnimationFrame((frameTime) => {
      if (race !== current) return;
      draw(race.shown, "jeux-signal");
      race.shownAt = frameTime;
      race.timers.push(setTimeout(() => close(race), race.window));
      closeSoon(race);
    });
  }

  /** @param {Race} race */
  function close(race) {
    const { pads, touched, shownAt, delay, window } = race;
    /** @param {number} time */
    const clamped = (time) => Math.min(Math.max(Math.round(time - shownAt), -delay), window);
    const times = pads.map((_, seat) => (touched[seat] ? clamped(touched[seat]) : null));
    race.timers.forEach(clearTimeout);
    race.pads = [];
    finish(times, race.id);
  }

  /** @param {string | undefined} shapes @param {string} look */
  function draw(shapes, look) {
    targets.element.querySelector(".jeux-race")?.remove();
    if (!current || !shapes) return;
    targets.layer("jeux-race", `<g transform="translate(${current.at})"><g class="${look}">${shapes}</g></g>`);
  }

  // Pressing counts, not releasing; and the keys work wherever the focus is, since several pupils share them.
  targets.element.addEventListener("pointerdown", (event) => react(targets.at(targets.point(event)), event));
  document.addEventListener("keydown", (event) => {
    const focused = ["Enter", " "].includes(event.key) && targets.named(event.target);
    if (!event.repeat) react(focused || targets.keyed(event), event);
  });

  return (signal) => {
    if (signal?.id === current?.id) return;
    current?.timers.forEach(clearTimeout);
    for (const button of targets.buttons.values()) button.classList.remove("jeux-touched");
    current = signal && { ...signal, touched: [], timers: [], shownAt: 0 };
    targets.element.classList.toggle("jeux-racing", Boolean(current));
    draw(current?.waiting, "jeux-shaking");
    current?.timers.push(setTimeout(reveal, Math.max(current.delay - lag(), current.delay / 2), current));
  };
}
