/** A school's Wi-Fi can stop delivering without ever closing the line. */

const SILENCE = 45_000;

/** `signal` aborts after a silence. The first byte gets longer, since it may have to wait behind the whole class. */
export function watchLine() {
  const line = new AbortController();
  let timer = setTimeout(() => line.abort(), 3 * SILENCE);
  const end = () => clearTimeout(timer);
  const heard = () => {
    end();
    timer = setTimeout(() => line.abort(), SILENCE);
  };
  return { signal: line.signal, heard, end, hangUp: () => line.abort() };
}
