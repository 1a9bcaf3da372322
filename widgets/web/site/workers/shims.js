/**
 * All that we rely on of Pyodide's insides. It must run before Pyodide's own modules, and be checked at each upgrade:
 * the browser tests from `file://` and in WebKit fail without it.
 */
import { crash } from "./guard.js";

/** @import { Bytes } from "../messages.ts" */

// Each file that Python looks for in vain is an Error, whose stack is slow to gather.
Reflect.set(Error, "stackTraceLimit", 0);

// Pyodide refuses a classic worker, the only kind on a USB stick, and knows one by this function.
Reflect.set(self, "importScripts", undefined);

// Its two small wasm-gc modules crash iPadOS 18.3 (Pyodide's issues 5428 and 5670). Refused, they give way to JavaScript.
if (!navigator.userAgent.includes("Chrome/") && !navigator.userAgent.includes("Firefox/")) {
  const refuse = () => {
    throw new WebAssembly.CompileError("wasm-gc is refused");
  };
  WebAssembly.compile = async () => refuse();
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) =>
      new TextDecoder().decode(bytes).includes("trampoline_call") ? refuse() : new Module(bytes),
  });
}

/** Pyodide fetches a library, which the packs replace, and waits for ever if its wasm fails. @param {Bytes} wasm */
export function lend(wasm) {
  const lent = { wasm };
  self.fetch = async () => new Response();
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instantiated = WebAssembly.instantiate(lent.wasm, imports);
    instantiated.catch(crash);
    return instantiated;
  };
  return () => Object.assign(lent, { wasm: null });
}
