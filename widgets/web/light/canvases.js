/** A board's orders, carried out on two plain canvases. */
import { h } from "../shared/dom.js";
import { CANVAS_SIZE, STYLES } from "../shared/protocol.ts";
import { sleep } from "../shared/sleep.js";
import { sure } from "../shared/sure.js";

/** @import { Orders } from "../shared/protocol.ts" */

const [width, height] = CANVAS_SIZE;
const TAKE_PATHS = ["fill", "stroke"];

/** @param {unknown} data */
const path = (data) => new Path2D(`${data}`);

/** @type {(context: object, verb: string, values: unknown[]) => void} */
const call = (context, verb, values) => Reflect.apply(Reflect.get(context, verb), context, values);

export function canvases() {
  const layers = [0, 1].map(() => h("canvas", { width, height }));
  const contexts = layers.map((layer) => sure(layer.getContext("2d")));
  let painted = Promise.resolve();

  /** @param {Orders} orders */
  async function paint(orders) {
    for (const [layer, name, values] of orders) {
      const context = contexts[layer];
      if (name === "sleep") await sleep(Number(values[0]));
      else if (name === "clear") context.clearRect(0, 0, width, height);
      else if (STYLES.includes(name)) Reflect.set(context, name, values[0]);
      else call(context, name, TAKE_PATHS.includes(name) ? values.map(path) : values);
    }
  }

  /** Orders wait for those that came before. @param {Orders} orders */
  const carryOut = (orders) => {
    painted = painted.then(() => paint(orders)).catch(reportError);
  };
  return { layers, carryOut };
}
