/** Runs a Python script under Pyodide. The script sees its own folder as /work, and imports from /work/code. */
import { basename, dirname } from "node:path";

const [address, script] = process.argv.slice(2);

try {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(address);
  const python = await loadPyodide({
    env: { PYTHONPATH: "/work/code", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
    async fsInit(disk) {
      disk.mkdir("/work");
      disk.mount(disk.filesystems.NODEFS, { root: dirname(script) }, "/work");
    },
  });
  python.runPython(python.FS.readFile(`/work/${basename(script)}`, { encoding: "utf8" }));
} catch (error) {
  console.error(`${error}`); // Node.js would quote Pyodide's source, which is one line of a megabyte
  process.exit(1);
}
