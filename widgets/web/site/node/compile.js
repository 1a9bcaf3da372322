/** Runs `compiler.py` under Pyodide, in the folder that `code.py` has made ready. */

const [address, work] = process.argv.slice(2);

try {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(address);
  const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" } });
  python.mountNodeFS("/work", work);
  python.runPython(python.FS.readFile("/work/compiler.py", { encoding: "utf8" }));
} catch (error) {
  console.error(`${error}`); // Node.js would quote Pyodide's source, which is one line of a megabyte
  process.exit(1);
}
