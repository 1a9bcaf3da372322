/** The build writes it above the service worker's bundle. */
declare const MANIFEST: import("../../shared/protocol.ts").Manifest;

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}
