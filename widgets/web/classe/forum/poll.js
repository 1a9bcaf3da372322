/** A vote: the board, and beside it what the class has chosen. */
import { whenChanged } from "../../shared/changes.js";
import { button, fill, h, list, REPEATS, STRONG, setAria, setText } from "../../shared/dom.js";
import { told } from "../activity.js";

/** @import { ForumState, Motion, Poll } from "../../shared/protocol.ts" */
/** @import { Send } from "./forum.js" */

/** @param {number} votes */
const voices = (votes) => `${votes}\u00a0voix`;

/** @param {Send} send @param {Poll} poll @param {Motion} motion */
function motionRow(send, { version, motions, stage }, { move, words, votes, verdict, badge }) {
  const mark = h("span", { class: "jeux-verdict" });
  if (badge) mark.innerHTML = `<svg viewBox="-20 -20 40 40" aria-hidden="true">${badge}</svg>`;
  mark.append(verdict);
  const isChosen = votes > 0 && votes === motions[0].votes;
  return [
    h("b", {}, voices(votes)),
    h("span", {}, words),
    mark,
    stage === "judged" && button("Pourquoi\u202f?", () => told(send("study", { version, move, step: 1 }))),
    button("Jouer", () => told(send("play", { version, move })), {
      ...(isChosen && STRONG),
      "aria-label": `Jouer\u00a0: ${words}`,
    }),
  ];
}

/** @param {Send} send @param {Poll} poll */
function ordersIn(send, { stage, version, solvable, undo }) {
  const count = (/** @type {"open" | "counted"} */ stage) => () => told(send("count", { version, stage }));
  const judge = () => told(send("judge", { version }));
  return [
    stage === "open" && button("Voir les votes", count("counted"), STRONG),
    stage === "counted" && solvable && button("Quels coups gagnent\u202f?", judge),
    stage === "studied" && button("Retour aux votes", judge),
    ["counted", "judged"].includes(stage) && button("Rouvrir le vote", count("open")),
    undo && stage !== "studied" && button("Annuler le coup", () => told(send("undo", { version }))),
    button("Arrêter le vote", () => send("end_vote"), stage === "over" ? STRONG : {}),
  ];
}

/** @param {Send} send */
export function poll(send) {
  /** @type {Poll | null} */
  let latest = null;
  const [picture, status, message] = [h("div", { class: "jeux-slate" }), h("h2", { role: "status" }), h("p")];
  const [turnout, motions] = [h("p", { class: "jeux-turnout" }), h("div")];
  const orders = h("div", { class: "jeux-row" });
  /** @param {number} steps */
  const walk = (steps) => () =>
    latest &&
    told(
      send("study", {
        version: latest.version,
        move: "",
        step: Math.min(Math.max(latest.step[0] + steps, 1), latest.step[1]),
      }),
    );
  const [back, forth] = [button("Précédent", walk(-1), REPEATS), button("Suite", walk(1), { ...STRONG, ...REPEATS })];
  const stepping = h("div", { class: "jeux-row" }, back, forth);
  const element = h(
    "div",
    { class: "jeux-poll" },
    picture,
    h("div", {}, status, message, turnout, motions, stepping, orders),
  );

  const render = whenChanged((/** @type {Poll} */ poll) => {
    picture.innerHTML = poll.picture;
    setText(status, poll.status);
    setText(message, poll.message);
    fill(
      motions,
      list(
        "ul",
        poll.motions.map((motion) => motionRow(send, poll, motion)),
        { class: "jeux-motions" },
      ),
    );
    stepping.hidden = poll.stage !== "studied";
    setAria(back, "disabled", poll.step[0] <= 1);
    setAria(forth, "disabled", poll.step[0] === poll.step[1]);
    fill(orders, ordersIn(send, poll));
  });
  return {
    element,
    /** @param {ForumState} state */
    update({ poll, voters, pupils }) {
      latest = poll;
      element.hidden = !poll;
      if (poll) render(poll);
      const isBlank = poll?.stage === "counted" && !voters;
      turnout.hidden = poll?.stage !== "open" && !isBlank;
      setText(
        turnout,
        isBlank ? "Personne n’a voté." : `${voters} ${voters > 1 ? "votes" : "vote"} sur ${Math.max(pupils, voters)}`,
      );
    },
  };
}
