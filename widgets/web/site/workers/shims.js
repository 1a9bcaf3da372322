/**
 * All that we rely on of Pyodide's insides. It must run before Pyodide's own modules, and be checked at each upgrade:
 * the browser tests from `file://` and in WebKit fail without it.
 */
import { crash } from "./guard.js";

/** @import { Bytes } from "../messages.ts" */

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

/** Pyodide fetches two files, and would wait for ever if the first did not compile. @param {Bytes} wasm @param {Bytes} stdlib */
export function lend(wasm, stdlib) {
  const lent = { wasm, stdlib };
  self.fetch = async (address) => new Response(`${address}`.endsWith(".zip") ? lent.stdlib : null);
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instantiated = WebAssembly.instantiate(lent.wasm, imports);
    instantiated.catch(crash);
    return instantiated;
  };
  return () => Object.assign(lent, { wasm: null, stdlib: null });
}
