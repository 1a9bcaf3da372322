/** Starts workers, and does the chores that Python asks of its page. */
import { sure } from "../shared/sure.js";
import { fetchPacks } from "./packs.js";
import { CRASHED, Trouble, UNFIT } from "./trouble.js";
import { unpack } from "./unpack.js";

/** @import { Chore, Plan, Program } from "../shared/protocol.ts" */
/** @import { Bytes, Crash, FromChore } from "./messages.ts" */

/**
 * A worker made from a blob is the only kind that a page on a USB stick may start. `signal` ends it.
 * @param {Program} program @param {(share: number) => void} progress @param {AbortSignal} signal
 */
export async function launch({ script, packs }, progress, signal) {
  const [source, ...fetched] = await fetchPacks([script, ...packs], progress, signal);
  const address = URL.createObjectURL(new Blob([...(await unpack(source)).values()], { type: "text/javascript" }));
  signal.throwIfAborted();
  const worker = new Worker(address);
  signal.addEventListener("abort", () => {
    worker.terminate();
    URL.revokeObjectURL(address);
  });
  return { worker, packs: fetched, transfer: fetched.map((pack) => pack.buffer) };
}

/** @param {Crash} crash */
export const troubleOf = ({ unfit }) => new Trouble(unfit ? UNFIT : CRASHED);

/**
 * @param {Plan} plan @param {Chore} chore @param {Bytes} order @param {AbortSignal} signal
 * @returns {Promise<Bytes>}
 */
export async function doChore(plan, chore, order, signal) {
  /** @param {number} share */
  const progress = (share) =>
    chore === "typeset" && dispatchEvent(new CustomEvent("jeux:typesetter", { detail: share }));
  if (chore === "fetch") {
    const packs = await fetchPacks([plan.pdfs[new TextDecoder().decode(order)]], progress, signal);
    return sure((await unpack(...packs)).get("fiches.pdf")).slice();
  }
  const { worker, packs, transfer } = await launch(chore === "toil" ? plan.python : plan.typesetter, progress, signal);
  worker.postMessage({ kind: "chore", packs, order }, transfer);
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Trouble(UNFIT));
    /** @param {MessageEvent<FromChore>} message */
    worker.onmessage = ({ data }) => {
      if (data.kind === "done") resolve(data.result);
      else if (data.kind === "crash") reject(troubleOf(data));
    };
  });
}
