/** Tells the page when a worker's work has failed. */

/** @import { Crash } from "../messages.ts" */

/** @param {unknown} error */
export function crash(error) {
  console.error(error);
  const unfit = error instanceof WebAssembly.CompileError || error instanceof WebAssembly.LinkError;
  postMessage(/** @satisfies {Crash} */ ({ kind: "crash", unfit }));
}
