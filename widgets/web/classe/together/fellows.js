/** What a class adds to a table: other tablets to play with, their requests, and the wall. */
import { whenChanged } from "../../shared/changes.js";
import { button, fill, h, STRONG } from "../../shared/dom.js";
import { iconButton } from "../../shared/icons.js";
import { connect } from "../../shared/line.js";
import { showPlayers } from "../../table/panels.js";
import { showGuests, showSitters } from "./places.js";

/** @import { SharedTablePresenter, TableState, Together } from "../../shared/protocol.ts" */
/** @import { Line } from "../../shared/types.ts" */
/** @import { Command } from "../../table/commands.js" */
/** @import { Extension } from "../../table/types.ts" */

const INVITE = "Inviter une tablette";
/** @type {Record<Together["kind"], string[]>} */
const KEPT = { friendly: ["undo", "hint", "resume", "fresh", "players"], bout: ["undo", "resume"], vote: ["undo"] };

/** @type {Extension} */
export function fellows({ model, el }) {
  /** @type {Line<SharedTablePresenter>} */
  const { send } = connect(model, el);
  const element = h("div", { class: "jeux-request", role: "alert", hidden: true });
  const showRequest = whenChanged((/** @type {string} */ request) => {
    const reply = (/** @type {boolean} */ agrees) => () => send("consent", { agrees });
    element.hidden = !request;
    fill(
      element,
      request && [h("p", {}, request), button("D’accord", reply(true), STRONG), button("Non", reply(false))],
    );
  });
  /** @type {Command} */
  const invite = { name: "invite", icon: "players", label: INVITE, act: () => showGuests(el, send), opens: true };
  /** @type {Command} */
  const present = { name: "present", icon: "screen", label: "Montrer à la classe", act: () => send("present") };

  /** @param {Command[]} commands @param {TableState} state */
  function alone(commands, { players, seated }) {
    if (players.length < 2 || (seated && players.some(({ level }) => level))) return commands;
    const way = () =>
      h(
        "p",
        {},
        iconButton("players", INVITE, () => showGuests(el, send)),
      );
    return [...withPlayers(commands, (table) => showPlayers(table, way())), { ...invite, rare: true }];
  }

  /** @param {Command[]} commands @param {Together} together */
  function shared(commands, { kind, seated, sitters }) {
    const kept = commands.filter(({ name }) => KEPT[kind].includes(name) && (seated || name === "players"));
    const isShort = seated && sitters.some(({ vacant }) => vacant);
    return [
      ...(isShort ? [{ ...invite, label: "Inviter", strong: true }] : []),
      ...withPlayers(kept, (table) => showSitters(table, send)),
    ];
  }

  return {
    element,
    update: ({ together }) => showRequest(together?.request ?? ""),
    adapt(commands, state) {
      const { together, offers, over } = state;
      if (!together && !offers.includes("class")) return commands;
      const own = together ? shared(commands, together) : alone(commands, state);
      return offers.includes("class") ? [...own, { ...present, rare: !over }] : own;
    },
  };
}

/** @param {Command[]} commands @param {Command["act"]} act */
const withPlayers = (commands, act) =>
  commands.map((command) => (command.name === "players" ? { ...command, act } : command));
