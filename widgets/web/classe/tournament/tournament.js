/** The tournament: on the wall, who plays where; on her screen, the results and the players too. */
import { whenChanged } from "../../shared/changes.js";
import { button, fill, h, STRONG } from "../../shared/dom.js";
import { connect } from "../../shared/line.js";
import { followWall, isWall, part, told } from "../activity.js";
import { join } from "../join.js";
import { entryForm } from "./entry.js";
import { pairings } from "./pairings.js";

/** @import { Progress, Placing, TournamentPagePresenter } from "../../shared/protocol.ts" */
/** @import { Line, Model } from "../../shared/types.ts" */
/** @typedef {Line<TournamentPagePresenter>["send"]} Send */

const END =
  "Terminer ce tournoi\u202f? Ses résultats seront effacés\u00a0: pour annoncer le classement, projetez-le d’abord.";
const SCORING = "Victoire\u00a0: 2 points. Match nul\u00a0: 1 point. Un joueur sans adversaire marque 2 points.";

/** @param {Placing[]} standings @param {Send} send */
function ranking(standings, send) {
  /** @param {Placing} standing */
  const row = ({ player, rank, name, points, absent }) => {
    const question = `${name} ne joue plus\u202f? Sa partie en cours sera annulée.`;
    const mark = () => (absent || confirm(question)) && told(send("mark", { player, is_absent: !absent }));
    const presence =
      !isWall && button("Absent", mark, { "aria-pressed": `${absent}`, "aria-label": `Absent\u00a0: ${name}` });
    return h(
      "li",
      {},
      h("b", {}, rank > 1 ? `${rank}e` : "1er"),
      h("span", {}, name),
      `${points}\u00a0${points > 1 ? "points" : "point"}`,
      presence,
    );
  };
  return h("ol", { class: "jeux-standings" }, standings.map(row));
}

/** @param {Progress} progress @param {Send} send */
function orders({ rounds, running, shows_ranking }, send) {
  const isOver = rounds[rounds.length - 1].pairings.every(({ result }) => result);
  const rank = () => send("rank", { is_shown: !shows_ranking });
  return [
    !running && button("Reprendre le tournoi", () => told(send("run", { is_running: true })), STRONG),
    (isOver || !isWall) &&
      button("Ronde suivante", () => told(send("next", { after: rounds.length })), isOver ? STRONG : {}),
    button(shows_ranking ? "Projeter les rencontres" : "Projeter le classement", rank),
    isWall && h("a", { class: "jeux-button", href: "/classe/tournoi", target: "jeux-suivi" }, "Saisir les résultats"),
    !isWall && running && button("Suspendre", () => told(send("run", { is_running: false }))),
    !isWall && button("Terminer", () => confirm(END) && told(send("end"))),
  ];
}

/** @param {Model} model */
function show(model) {
  /** @type {Line<TournamentPagePresenter>} */
  const line = connect(model, document.body);
  const { send, follow } = line;
  const [present, standings, earlier] = [h("section"), h("section"), h("div")];
  const past = h("details", {}, h("summary", {}, "Corriger une ronde précédente"), earlier);
  const showPage = whenChanged((/** @type {boolean} */ isOn) =>
    fill(part("activity"), isOn ? [present, standings, past] : entryForm(line)),
  );
  const showOrders = whenChanged((/** @type {Progress | null} */ progress) =>
    fill(part("tools"), progress && orders(progress, send)),
  );
  const showRounds = whenChanged((/** @type {Progress} */ progress) => {
    const rounds = progress.rounds.map((_, rank) => pairings(progress, rank, send));
    fill(present, rounds.pop());
    fill(earlier, ...rounds.reverse());
    past.hidden = isWall || !rounds.length;
  });
  const showStandings = whenChanged((/** @type {Placing[]} */ shown) => {
    const late = !isWall && button("Ajouter un joueur", () => told(send("add")));
    fill(standings, h("h2", {}, "Classement"), ranking(shown, send), h("p", { class: "jeux-tip" }, SCORING), late);
  });

  follow((state) => {
    const { progress } = state;
    followWall(state);
    showPage(Boolean(progress));
    showOrders(progress && { ...progress, tablets: [], standings: [] });
    if (!progress) return;
    showRounds({ ...progress, tablets: isWall ? [] : progress.tablets, standings: [] });
    showStandings(progress.standings);
    present.hidden = isWall && progress.shows_ranking;
    standings.hidden = isWall && !progress.shows_ranking;
  });
}

join({ root: "/classe/", shows: [show] });
