/** Typst, for one document, as `jeux/paper/typesetter.py` does on a computer. */
import start, { TypstCompilerBuilder } from "@myriaddreamin/typst-ts-web-compiler";
import { sure } from "../../shared/sure.js";
import { unpack } from "../unpack.js";
import { crash } from "./guard.js";

/** @import { FromChore, Start } from "../messages.ts" */

const LAYOUT = "sheets.typ";
const FULL_DIAGNOSTICS = 3;

/** @param {Start & { kind: "chore" }} chore */
async function typeset({ packs, order }) {
  const files = await unpack(...packs);
  await start({ module_or_path: sure(files.get("typst.wasm")) });
  const builder = new TypstCompilerBuilder();
  builder.set_dummy_access_model();
  for (const [name, bytes] of files) if (name.endsWith(".ttf")) await builder.add_raw_font(bytes);
  const compiler = await builder.build();
  const decoder = new TextDecoder();
  compiler.add_source(`/${LAYOUT}`, decoder.decode(files.get(LAYOUT)));
  const { result, diagnostics } = compiler.compile(
    `/${LAYOUT}`,
    [["document", decoder.decode(order)]],
    "pdf",
    FULL_DIAGNOSTICS,
  );
  if (!result) throw new Error(JSON.stringify(diagnostics));
  postMessage(/** @satisfies {FromChore} */ ({ kind: "done", result }));
}

self.onmessage = ({ data }) => typeset(data).catch(crash);
