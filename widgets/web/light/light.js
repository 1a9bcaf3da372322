/** The light page: it shows what `light.py` opens, each part in the place of its cell. */
import "../page/page.js";
import overlay from "../board/overlay.js";
import quiz from "../quiz/quiz.js";
import { find, h } from "../shared/dom.js";
import { sure } from "../shared/sure.js";
import sheet from "../sheet/sheet.js";
import simulation from "../simulation/simulation.js";
import table from "../table/controls.js";
import plans from "../teaching/plans.js";
import ritual from "../teaching/ritual.js";
import builder from "../workshop/builder.js";
import grids from "../workshop/grids.js";
import inventor from "../workshop/inventor.js";
import tester from "../workshop/tester.js";
import variants from "../workshop/variants.js";
import writer from "../workshop/writer.js";
import { canvases } from "./canvases.js";
import { LightModel } from "./model.js";

/** @import { Opening, Orders, Topic } from "../shared/protocol.ts" */
/** @import { Widget } from "../shared/types.ts" */

/** @type {Record<string, Widget>} */
const BENCHES = { builder, grids, inventor, plans, ritual, tester, variants, writer };
/** @type {Record<string, Widget>} */
const SCRIPTS = { table, quiz, sheet, simulation, ...BENCHES };

/**
 * Gives the function that takes all that the presenters post. The document must be loaded.
 * @param {(part: number, text: string, data: ArrayBuffer) => void} forward
 * @param {Record<string, Widget>} [scripts] that its host has in place of the usual ones
 * @returns {(topic: Topic, part: number, text: string) => void}
 */
export function lightPage(forward, scripts = {}) {
  /** @type {Map<number, LightModel>} */
  const models = new Map();
  /** @type {Map<number, (orders: Orders) => void>} */
  const boards = new Map();
  const { signal } = new AbortController(); // a part lasts as long as its page

  /** @param {number} part */
  function modelOf(part) {
    if (!models.has(part)) models.set(part, new LightModel((text, data) => forward(part, text, data)));
    return sure(models.get(part));
  }

  /** @param {Widget} widget @param {number} part @param {Element} parent */
  const show = (widget, part, parent) =>
    widget.render({ model: modelOf(part), el: parent.appendChild(h("div")), signal });

  /** The picture that stood for the board stays until the first paint. @param {number} part @param {Element} parent */
  function showBoard(part, parent) {
    const { layers, carryOut } = canvases();
    const picture = document.querySelector("#jeux-loading svg");
    boards.set(part, (orders) => {
      picture?.remove();
      carryOut(orders);
    });
    show(overlay, part, parent.appendChild(h("div", { class: "jeux-board" }, layers, picture)));
  }

  /** @param {number} part @param {Opening} opening */
  function open(part, { script, cell, overlay }) {
    let place = placeOf(cell);
    if (!place) return; // a trial that a teacher has left above her table
    if (script in BENCHES) place.classList.add("jeux", "jeux-workshop");
    if (overlay !== null) {
      place = place.appendChild(h("div", { class: "jeux jeux-table" }));
      showBoard(overlay, place);
    }
    show(scripts[script] ?? SCRIPTS[script], part, place);
  }

  return (topic, part, text) => {
    if (topic === "state") modelOf(part).takeState(text);
    else if (topic === "reply") modelOf(part).takeReply(text);
    else if (topic === "orders") boards.get(part)?.(JSON.parse(text));
    else if (topic === "open") open(part, JSON.parse(text));
    else showFault(part, JSON.parse(text));
  };
}

/** @param {number} cell */
const placeOf = (cell) => document.querySelector(`[data-cell="${cell}"]`);

/** @param {number} cell @param {string} words */
function showFault(cell, words) {
  document.getElementById("jeux-loading")?.remove();
  const place = placeOf(cell) ?? find(document, ".jeux-play");
  place.append(h("p", { class: "jeux-card", "data-tone": "fault", role: "alert" }, words));
}
