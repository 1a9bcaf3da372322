/** The match in the browser's storage, and as a file. */
import { download } from "../shared/dom.js";
import { linkParameters } from "../shared/page.js";
import { KEYS, keep } from "../shared/storage.js";
import { sure } from "../shared/sure.js";
import { unsavedWarning } from "../shared/unsaved.js";
import { noteSolvedRung } from "./ladder.js";

/** @import { Identity, Memory, TableState } from "../shared/protocol.ts" */
/** @import { Table } from "./types.ts" */

const SAME_MATCH = /^(enseignant|indices|chercher|annee|apprendre|lecture|fruits)$/; // parameters that change no match

/** @param {string} identity */
function matchKey(identity) {
  const parameters = [...linkParameters()].filter(([name]) => !SAME_MATCH.test(name)).sort();
  return KEYS.match(`${identity}:${new URLSearchParams(parameters)}`);
}

/**
 * Gives what was `found`, the `warning` to show, and `update(state)`, which stores the match if this page has changed
 * it.
 * @param {Table} table @param {Identity} identity @param {AbortSignal} signal
 */
export function keepMatch(table, { identity, offers }, signal) {
  const warning = unsavedWarning("ta partie", offers.includes("file") && (() => saveMatch(table)));
  let current = ""; // the presenter's memory, as text
  let settled = ""; // the one that was last stored or followed
  let following = 0; // meanwhile the presenter speaks of a match that is out of date

  /** @param {Memory | null} kept */
  async function follow(kept) {
    if (JSON.stringify(kept) === current) return; // another view of this same table
    following += 1;
    await table.send("follow", { kept });
    following -= 1;
    settled = current;
  }

  /** @param {boolean} isStored */
  function report(isStored) {
    const isSafe = (noteSolvedRung(table.state()) && isStored) || isExpendable(table.state());
    warning.report(isSafe);
    table.host.closest(".jeux-table")?.toggleAttribute("data-unsaved", !isSafe);
  }

  const { found, write } = keep(matchKey(identity), { follow, report, signal });
  /** @param {TableState} state */
  const update = ({ memory }) => {
    current = JSON.stringify(memory);
    if (!memory || following || current === settled) return;
    settled = current;
    write(memory);
  };
  return { found, warning: warning.element, update };
}

/** @param {TableState} state */
const isExpendable = ({ memory, ladder }) => Boolean(memory?.spent) && !ladder?.solved;

/** Saving needs no presenter: the record is already in the page. @param {Table} table */
export function saveMatch({ state }) {
  const { record, ahead, midway, players, marks } = sure(state().memory);
  const fields = { ...JSON.parse(record), table: { players, marks, ahead, midway } };
  download(`partie-${state().slug}.json`, "application/json", `${JSON.stringify(fields, null, 1)}\n`);
}
