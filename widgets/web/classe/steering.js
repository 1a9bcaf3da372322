/** « Envoyer ce jeu » and « Rester sur ce jeu », for the tablets that are ticked or else for the whole class. */
import { setAria, setText } from "../shared/dom.js";
import { sure } from "../shared/sure.js";
import { part, told } from "./activity.js";
import { numbersOf, showSending } from "./sending.js";

/** @import { ConsolePresenter } from "../shared/protocol.ts" */
/** @import { Line } from "../shared/types.ts" */
/** @import { cards } from "./cards.js" */

export const showOnWall = () => location.assign("/classe/commun");
const games = sure(document.querySelector("select"));

/** Gives what to `update` at each change, and the `group`. @param {Line<ConsolePresenter>} line @param {ReturnType<typeof cards>} tablets */
export function steering({ send, state }, tablets) {
  // A game's own page hands over what she has set there, such as the week's words.
  const [prepared, preparedQuery = ""] = location.hash.slice(1).split("?");

  /** None for the whole class, which takes in those who come late. */
  function group() {
    const chosen = tablets.chosen();
    return chosen.length > 1 && chosen.length === state().cards.length ? [] : chosen;
  }

  const concerned = () => (group().length ? group() : state().cards);
  const isStaying = () => concerned().some(({ stays }) => stays) || (!group().length && state().stays);

  /** The settings under which they already have that game. @param {string} slug */
  function queryOf(slug) {
    const tasks = [...group().map(({ given }) => given), state().game, ...state().cards.map(({ given }) => given)];
    return slug === prepared ? preparedQuery : (tasks.find(([other]) => other === slug)?.[1] ?? "");
  }

  function update() {
    const { length } = group();
    const ticked = `${length} ${length > 1 ? "tablettes cochées" : "tablette cochée"}`;
    setText(part("whom"), length ? ticked : "toute la classe");
    part("everybody").hidden = part("project").hidden = !tablets.chosen().length;
    setAria(part("stay"), "pressed", isStaying());
  }

  function unchoose() {
    tablets.unchoose();
    update();
  }

  /** @param {boolean} stays */
  function offer(stays) {
    const [slug, title] = [games.value, games.selectedOptions[0]?.textContent.replace(/^\d+ · /, "") ?? ""];
    showSending(send, { slug, query: queryOf(slug), title, group: group(), stays }, unchoose);
  }

  /** « Ce jeu » is the one in the list, so they are sent there first if they have another. */
  function toggleStay() {
    const isAnother = games.value && concerned().some(({ given }) => given[0] !== games.value);
    if (isAnother && !isStaying()) offer(true);
    else send("hold", { stays: !isStaying(), tablets: numbersOf(group()) });
  }

  history.replaceState(null, "", location.pathname);
  games.value = prepared || state().game[0];
  if (prepared) offer(isStaying());
  part("send").onclick = () => offer(isStaying());
  part("stay").onclick = toggleStay;
  part("project").onclick = async () => {
    if (await told(send("project", { tablets: tablets.chosen().map(({ number }) => number) }))) showOnWall();
  };
  part("everybody").onclick = unchoose;
  part("cards").onchange = update;
  return { update, group: () => numbersOf(group()) };
}
