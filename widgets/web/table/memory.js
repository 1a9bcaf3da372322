/** The match in the browser's storage, and as a file. */
import { download } from "../shared/dom.js";
import { linkParameters } from "../shared/page.js";
import { KEYS, keep } from "../shared/storage.js";
import { unsavedWarning } from "../shared/unsaved.js";
import { noteSolvedRung } from "./ladder.js";

const SAME_MATCH = /^(enseignant|indices|chercher|annee)$/; // parameters that change no match

function matchKey({ identity }) {
  const parameters = [...linkParameters()].filter(([name]) => !SAME_MATCH.test(name)).sort();
  return KEYS.match(`${identity}:${new URLSearchParams(parameters)}`);
}

/** Gives what was `found`, the `warning` to show, and `update(state)`, which stores the match if this page has changed it. */
export function keepMatch(table, signal) {
  const warning = unsavedWarning("ta partie", table.state().catalogued && (() => saveMatch(table)));
  const current = () => JSON.stringify(table.state().memory);
  let settled; // the memory as it was last stored or followed
  let following = 0; // meanwhile the kernel speaks of a match that is out of date

  async function follow(memory) {
    if (JSON.stringify(memory) === current()) return; // another view of this same table
    following += 1;
    await table.send("follow", { kept: memory });
    following -= 1;
    settled = current();
  }

  function report(isStored) {
    const isSafe = (noteSolvedRung(table.state()) && isStored) || isExpendable(table.state());
    warning.report(isSafe);
    table.host.closest(".jeux-table")?.toggleAttribute("data-unsaved", !isSafe);
  }

  const { found, write } = keep(matchKey(table.state()), { follow, report, signal });
  const update = ({ memory }) => {
    if (following || current() === settled) return;
    settled = current();
    write(memory);
  };
  return { found, warning: warning.element, update };
}

const isExpendable = ({ memory, ladder }) => memory.spent && !ladder?.solved;

/** Saving needs no kernel: the record is already in the page. */
export function saveMatch({ state }) {
  const { record, ahead, midway, players, marks } = state().memory;
  const fields = { ...JSON.parse(record), table: { players, marks, ahead, midway } };
  download(`partie-${state().slug}.json`, "application/json", `${JSON.stringify(fields, null, 1)}\n`);
}
