/** A new tournament: its game, its players and its boards. */
import { fill, h, STRONG } from "../../shared/dom.js";
import { field, form, optionsOf, select, settingFields } from "../../shared/forms.js";
import { unlessFailed } from "../../shared/line.js";
import { MOST_PLAYERS } from "../../shared/protocol.ts";
import { told } from "../activity.js";

/** @import { TournamentPagePresenter } from "../../shared/protocol.ts" */
/** @import { Line } from "../../shared/types.ts" */

const LEAD =
  "Personne n’est éliminé\u00a0: à chaque ronde, chacun rencontre un nouvel adversaire de sa force. Deux joueurs partagent une tablette ou un plateau en papier. S’il en manque, ils attendent la première place libre.";

/** @param {string | number} value */
const count = (value) => h("input", { type: "text", inputmode: "numeric", maxlength: 3, value });

/** @param {Line<TournamentPagePresenter>} line */
export function entryForm({ send, state }) {
  const [games, options] = [h("select"), h("div")];
  const kind = select(
    [
      ["", "Des élèves, par leur numéro"],
      ["oui", "Des binômes, ou des équipes"],
    ],
    "",
  );
  const [players, boards] = [count(state().class_size || ""), count(0)];
  let settings = settingFields([]);

  async function showSettings() {
    const slug = games.value;
    const fields = unlessFailed(await send("settings", { slug }));
    if (slug !== games.value) return;
    settings = settingFields(fields ?? []);
    fill(options, settings.rows);
  }

  let loading = send("games").then((menu) => {
    fill(games, optionsOf(unlessFailed(menu) ?? [], state().game[0]));
    return showSettings();
  });
  games.onchange = () => {
    loading = showSettings();
  };
  const begin = async () => {
    await loading;
    const entries = { players: players.value, in_pairs: Boolean(kind.value), boards: boards.value };
    await told(send("begin", { slug: games.value, options: settings.entries(), ...entries }));
  };
  const rows = [
    field("Jeu", games),
    field("Les joueurs sont", kind),
    field("Nombre de joueurs", players, `De 2 à ${MOST_PLAYERS}. Vous pourrez noter les absents et les retardataires.`),
    field("Plateaux en papier", boards, "En plus des tablettes."),
  ];
  const more = h("details", {}, h("summary", {}, "Réglages du jeu"), options);
  const element = form(begin, h("p", {}, LEAD), rows, more, h("button", STRONG, "Lancer la première ronde"));
  element.className = "jeux-leaflet";
  return element;
}
