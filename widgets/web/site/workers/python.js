/** Pyodide, running `worker.py`: for a whole visit, or for one chore. */
import "./shims.js"; // before Pyodide's own modules
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { sure } from "../../shared/sure.js";
import { unpack } from "../unpack.js";
import { crash } from "./guard.js";
import { lend } from "./shims.js";

/** @import { PyProxy } from "pyodide/ffi" */
/** @import { Chore, Topic } from "../../shared/protocol.ts" */
/** @import { Bytes, FromChore, FromPython, Start, ToPython } from "../messages.ts" */

const [ROOT, WASM] = ["/jeux", "python.wasm"];

/** @param {FromPython | FromChore} message */
const tell = (message) => postMessage(message);

/** The `Page` of `worker.py`. */
const page = {
  /** @type {(topic: Topic, part: number, text: string) => void} */
  post: (topic, part, text) => tell({ kind: "post", topic, part, text }),
  /** @type {(number: number, chore: Chore, order: PyProxy) => void} */
  ask: (number, chore, order) => tell({ kind: "ask", number, chore, order: order.toJs() }),
  /** @param {number} number */
  drop: (number) => tell({ kind: "drop", number }),
};

/** @param {Bytes[]} packs */
async function boot(packs) {
  const files = await unpack(...packs.splice(0));
  const forget = lend(sure(files.get(WASM)));
  const python = await loadPyodide({
    indexURL: "pyodide:/",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONPATH: ROOT },
    async fsInit(disk) {
      tell({ kind: "step", share: 0.3 });
      for (const [name, bytes] of files) {
        if (name === WASM) continue;
        disk.mkdirTree(`${ROOT}/${name}`.replace(/\/[^/]*$/, ""));
        disk.writeFile(`${ROOT}/${name}`, bytes);
      }
    },
  });
  forget(); // Pyodide keeps its settings, and with them all that they can reach
  files.clear();
  return python;
}

/** @param {Start} start */
async function begin(start) {
  const python = await boot(start.packs);
  tell({ kind: "step", share: 0.7 });
  const worker = python.pyimport("widgets.site.worker");
  if (start.kind === "chore") return tell({ kind: "done", result: worker.toil(start.order).toJs() });
  const visit = worker.Visit(page, start.root, start.plan);
  /** @param {MessageEvent<ToPython>} message */
  self.onmessage = ({ data }) => {
    if (data.kind === "event") visit.receive(data.part, data.text, data.data);
    else if (data.kind === "answer") visit.answer(data.number, data.outcome);
  };
}

self.onmessage = ({ data }) => begin(data).catch(crash);
addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crash(event.reason);
});
