/** Lies over the canvases and takes all input, because ipycanvas's own traps the keyboard and ignores taps. */
import { claim, follow, h } from "../shared/dom.js";
import { connect } from "../shared/line.js";
import { allowDragging } from "./drag.js";
import { Targets } from "./targets.js";

function render({ model, el }) {
  const send = connect(model, el);
  const surface = h("div", { role: "group", "aria-label": "Plateau de jeu" });
  el.classList.add("jeux-overlay");
  el.append(surface);
  claim(el);

  const gesture = (picks, event) => send("pick", { picks, epoch: model.get("state").epoch, time: event.timeStamp });
  const targets = new Targets(surface, "data-pick", (target, event) => gesture([target.name], event));
  allowDragging(targets, (source, destination, event) =>
    gesture(destination.zone ? [source.name] : [source.name, destination.name], event),
  );

  // Nothing can be tapped before it has been painted.
  let greeted = false;
  const update = (state) => {
    if (!greeted || !state.targets) return;
    targets.show(state);
    for (const [name, button] of targets.buttons) button.setAttribute("aria-pressed", state.picks.includes(name));
    surface.dataset.moves = state.moves;
  };
  follow(model, update);
  greet(el, send).then(() => {
    greeted = true;
    update(model.get("state"));
  });
}

async function greet(el, send) {
  await new Promise(function attached(resolve) {
    if (el.isConnected && el.closest(".jeux-table")?.querySelector(".jeux-banner")) resolve();
    else setTimeout(attached, 20, resolve);
  });
  for (const canvas of el.parentElement.querySelectorAll("canvas")) {
    canvas.removeAttribute("tabindex");
    canvas.setAttribute("aria-hidden", "true");
  }
  await Promise.allSettled(["400 20px Andika", "700 20px Andika"].map((font) => document.fonts.load(font)));
  await send("ready", { reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches });
}

export default { render };
