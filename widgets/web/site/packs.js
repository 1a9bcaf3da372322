/** Fetches packs: from a server if it may, and otherwise as scripts, which any page may load. */
import { h } from "../shared/dom.js";
import { IS_FOLDER, ROOT } from "./place.js";
import { watchLine } from "./silence.js";
import { REPLACED, Trouble, UNREACHABLE } from "./trouble.js";

/** @import { Pack } from "../shared/protocol.ts" */
/** @import { Bytes } from "./messages.ts" */
/** @typedef {(count: number) => void} Arrived Takes a number of bytes. */

/** @param {Pack[]} packs @param {(share: number) => void} progress @param {AbortSignal} [signal] */
export function fetchPacks(packs, progress, signal) {
  const total = packs.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  /** @type {Arrived} */
  const arrived = (count) => {
    received += count;
    progress(received / total);
  };
  const mayFetch = !IS_FOLDER && origin !== "null"; // a portal's sandboxed frame has no origin
  return Promise.all(packs.map((pack) => (mayFetch ? download(pack, arrived, signal) : include(pack, arrived))));
}

/** A school's filter may answer with a page of its own. @param {Pack} pack @param {Arrived} arrived @param {AbortSignal} [signal] */
async function download({ path, size }, arrived, signal) {
  const [bytes, line] = [new Uint8Array(size), watchLine()];
  signal?.addEventListener("abort", line.hangUp);
  let filled = 0;
  try {
    const response = await fetch(`${ROOT}${path}.bin`, { signal: line.signal });
    if (response.status === 404) throw new Trouble(REPLACED);
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      line.heard();
      bytes.set(chunk.value, filled);
      filled += chunk.value.length;
      arrived(chunk.value.length);
    }
  } catch (error) {
    throw error instanceof Trouble ? error : new Trouble(UNREACHABLE);
  } finally {
    line.end();
  }
  if (filled !== size) throw new Trouble(UNREACHABLE);
  return bytes;
}

/** The script hands its text to its own element. @param {Pack} pack @param {Arrived} arrived @returns {Promise<Bytes>} */
async function include({ path, size }, arrived) {
  const script = h("script", { src: `${ROOT}${path}.js` });
  await new Promise((settle) => Object.assign(document.head.appendChild(script), { onload: settle, onerror: settle }));
  script.remove();
  const text = atob(Reflect.get(script, "pack") ?? "");
  if (text.length !== size) throw new Trouble(UNREACHABLE);
  const bytes = new Uint8Array(size);
  for (let index = 0; index < size; index++) bytes[index] = text.charCodeAt(index);
  arrived(size);
  return bytes;
}
