/** A timed signal. It is shown and answered here, so that the connection's delay cannot touch the result. */
import { hands } from "../shared/hands.js";

const AFTERMATH = 350; // milliseconds for which the signal stays once everybody has reacted

/** Gives `follow(signal)`, which starts a race, or abandons the one under way, whenever `signal` is another. */
export function allowRaces(targets, finish) {
  let race = null;

  function react(target, event) {
    const seat = race && target ? race.pads.indexOf(target.name) : -1;
    if (seat < 0 || event.repeat || (!race.shownAt && hands.isSecondTap(event))) return;
    race.touched[seat] ??= event.timeStamp;
    targets.buttons.get(target.name).classList.add("jeux-touched");
    closeSoon();
  }

  function closeSoon() {
    const everybody = race.pads.every((pad, seat) => !pad || race.touched[seat]);
    if (race.shownAt && everybody) race.timers.push(setTimeout(close, AFTERMATH));
  }

  function reveal(current) {
    requestAnimationFrame((frameTime) => {
      if (race !== current) return;
      draw(race.shown, "jeux-signal");
      race.shownAt = frameTime;
      race.timers.push(setTimeout(close, race.window));
      closeSoon();
    });
  }

  function close() {
    const { pads, touched, shownAt, delay, window } = race;
    const clamped = (time) => Math.min(Math.max(Math.round(time - shownAt), -delay), window);
    race.timers.forEach(clearTimeout);
    race.pads = [];
    finish(pads.map((_, seat) => (touched[seat] ? clamped(touched[seat]) : null)), race.id);
  }

  function draw(shapes, look) {
    targets.element.querySelector(".jeux-race")?.remove();
    if (shapes) targets.layer("jeux-race", `<g transform="translate(${race.at})"><g class="${look}">${shapes}</g></g>`);
  }

  // Pressing counts, not releasing; and the keys work wherever the focus is, since several pupils share them.
  targets.element.addEventListener("pointerdown", (event) => react(targets.at(targets.point(event)), event));
  document.addEventListener("keydown", (event) => {
    const focused = ["Enter", " "].includes(event.key) && targets.named(event.target);
    react(focused || targets.keyed(event), event);
  });

  return (signal) => {
    if (signal?.id === race?.id) return;
    race?.timers.forEach(clearTimeout);
    for (const button of targets.buttons.values()) button.classList.remove("jeux-touched");
    race = signal && { ...signal, touched: [], timers: [] };
    targets.element.classList.toggle("jeux-racing", Boolean(race));
    draw(race?.waiting, "jeux-shaking");
    if (race) race.timers.push(setTimeout(reveal, race.delay, race));
  };
}
