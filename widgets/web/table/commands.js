/** All that the toolbar can offer. The first few that are wanted have a button, and « Plus » holds the rest. */
import { progressIn } from "../shared/progress.js";
import { showLadder } from "./ladder.js";
import { showPlayers } from "./panels.js";

/** @import { IconName } from "../shared/icons.js" */
/** @import { TableState } from "../shared/protocol.ts" */
/** @import { Table } from "./types.ts" */

/**
 * @typedef {object} Command
 * @property {string} name
 * @property {IconName} icon
 * @property {string} label
 * @property {(table: Table) => void} act
 * @property {boolean} [strong] it is the thing to do next
 * @property {boolean} [idle] it keeps its place, though it can do nothing now
 * @property {boolean} [repeats]
 * @property {boolean} [rare] it stays under « Plus »
 * @property {boolean} [opens] a dialog
 */

const BESIDE_MORE = 4;
export const phone = matchMedia("(max-width: 599px)");

/** @param {TableState} state */
function isFirstVisit({ slug, learnable, untouched }) {
  const { played, learnt } = progressIn(slug);
  return learnable && untouched && !played && !learnt;
}

/** The most pressing first. @param {TableState} state @returns {Command[]} */
function wanted(state) {
  const { over, paused, review, back, ladder } = state;
  const rung = (ladder?.open && ladder.solved && ladder.next) || "";
  const isNew = isFirstVisit(state);
  /** @type {Command} */
  const fresh = { name: "fresh", icon: "fresh", label: "Nouvelle partie", act: ({ send }) => send("new") };
  /** @type {Command} */
  const learn = { name: "learn", icon: "learn", label: "Apprendre", act: ({ send }) => send("learn") };
  /** @type {Array<Command | false>} */
  const commands = [
    isNew && { ...learn, strong: true },
    !isNew && {
      name: "undo",
      icon: "undo",
      label: "Annuler",
      act: ({ send }) => send("undo"),
      idle: !state.undo,
      repeats: true,
    },
    back !== null && {
      name: "back",
      icon: "previous",
      label: "Y revenir",
      act: ({ send }) => send("go", { played: back }),
      strong: true,
    },
    state.redo && { name: "redo", icon: "redo", label: "Refaire", act: ({ send }) => send("redo"), repeats: true },
    paused && { name: "resume", icon: "play", label: "Continuer", act: ({ send }) => send("continue"), strong: true },
    rung !== "" && {
      name: "next",
      icon: "next",
      label: "Défi suivant",
      act: ({ send }) => send("climb", { name: rung }),
      strong: true,
    },
    state.hint !== null &&
      !paused &&
      (state.hint || !over) && {
        name: "hint",
        icon: "hint",
        label: "Indice",
        act: ({ send }) => send("hint"),
        idle: !state.hint,
      },
    (over ? review : state.study && !paused) && {
      name: "study",
      icon: "study",
      label: over ? "Où la partie a-t-elle basculé\u202f?" : "Chercher",
      act: ({ send }) => send("study"),
    },
    over && { ...fresh, strong: !rung && back === null },
    Boolean(ladder?.open) && { name: "ladder", icon: "ladder", label: "Défis", act: showLadder, opens: true },
    state.company !== "" && { name: "players", icon: "players", label: state.company, act: showPlayers, opens: true },
    !over && fresh,
    state.learnable && !isNew && { ...learn, rare: true },
  ];
  return commands.flatMap((command) => command || []);
}

/** @param {Table} table */
export function commandsIn(table) {
  const state = table.state();
  const commands = table.adapt(wanted(state), state);
  const pressing = commands.filter(({ rare }) => !rare);
  const isCramped = phone.matches || (state.over && state.review); // whose label is long
  const shown = pressing.slice(0, BESIDE_MORE - Number(isCramped));
  return { shown, others: commands.filter((command) => !shown.includes(command) && !command.idle) };
}
