/** Reads the packs that `files.py` writes. */

/** @import { Bytes } from "./messages.ts" */

const BLOCK = 512;
/** Where each field of a tar header lies. */
const HEADER = { name: [0, 100], size: [124, 136], folder: [345, 500] };

const decoder = new TextDecoder();

/** Gives the files of all these packs, by their paths. @param {Bytes[]} packs */
export async function unpack(...packs) {
  const archives = await Promise.all(packs.map(gunzip));
  return new Map(archives.flatMap((archive) => [...members(archive)]));
}

/** @param {Bytes} pack */
async function gunzip(pack) {
  const stream = new Blob([pack]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Bytes} archive @returns {Generator<[string, Bytes]>} */
function* members(archive) {
  for (let start = 0; archive[start]; ) {
    const header = archive.subarray(start, start + BLOCK);
    const [name, octal, folder] = Object.values(HEADER).map((span) => textOf(header.subarray(...span)));
    const size = Number.parseInt(octal, 8);
    yield [folder ? `${folder}/${name}` : name, archive.subarray(start + BLOCK, start + BLOCK + size)];
    start += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

/** @param {Bytes} field */
const textOf = (field) => decoder.decode(field).split("\0", 1)[0];
