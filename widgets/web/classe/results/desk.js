/** The teacher's button for the exit ticket: it gives it out, counts those that are done, and takes it back. */
import { button, fill, h, setText } from "../../shared/dom.js";
import { field, optionsOf, select } from "../../shared/forms.js";
import { openDialog, openReply } from "../../table/dialog.js";
import { closingForm } from "../../table/panels.js";

/** @import { ResultsPagePresenter, ResultsState } from "../../shared/protocol.ts" */
/** @import { Line } from "../../shared/types.ts" */
/** @typedef {Pick<ResultsState, "recording" | "handed">} TicketState */
/** @typedef {Pick<ResultsPagePresenter["events"], "ticket_offer" | "ticket" | "end_tickets">} Events */
/** @typedef {Pick<Line<{ state: TicketState, events: Events }>, "send" | "state">} Desk */

const TITLE = "Billet de sortie";
const LEAD = "Trois questions, auxquelles chaque élève répond seul, à son tour. Les résultats vont dans le bilan.";
const INTERRUPTS = " Le tournoi sera suspendu. Vous pourrez le reprendre dans son onglet.";

/** @param {Desk} desk @param {number[] | null} tablets @param {string} wanted a game */
async function showOffer(desk, tablets, wanted = "") {
  const { send } = desk;
  openReply(document.body, TITLE, await send("ticket_offer", { slug: wanted, tablets }), (offer) => {
    const games = select(offer.games, offer.slug, { onchange: () => showOffer(desk, tablets, games.value) });
    const [years, objectives] = [
      select(
        offer.years.map(([year]) => [year, year]),
        offer.year,
        { required: true },
      ),
      h("select"),
    ];
    years.value = offer.year; // with none, she has to choose
    const showObjectives = () =>
      fill(objectives, optionsOf(offer.years[years.selectedIndex]?.[1] ?? [], offer.objective));
    years.onchange = showObjectives;
    showObjectives();
    const notes = [tablets && " Pour les tablettes cochées seulement.", offer.interrupts && INTERRUPTS];
    const whom = h("p", {}, LEAD, h("b", {}, notes));
    const give = () => send("ticket", { slug: offer.slug, year: years.value, objective: objectives.value, tablets });
    const end = () => send("end_tickets");
    return [
      offer.running !== "" && closingForm([h("p", {}, offer.running)], "Arrêter le billet", end),
      closingForm(
        [whom, field("Jeu", games), field("Classe", years), field("Objectif", objectives)],
        "Donner le billet",
        give,
      ),
    ];
  });
}

/** @param {Desk} desk @param {() => number[] | null} group */
export function ticketButton(desk, group) {
  const explain = () =>
    openDialog(
      document.body,
      TITLE,
      h("p", {}, `${LEAD} Il faut d’abord l’activer.`),
      h("a", { class: "jeux-button", href: "/classe/bilan" }, "Ouvrir le bilan"),
    );
  const element = button(TITLE, () => (desk.state().recording ? showOffer(desk, group()) : explain()), {
    "aria-haspopup": "dialog",
  });
  return {
    element,
    /** @param {TicketState} state */
    update({ handed }) {
      setText(element, handed === null ? TITLE : `Billet\u00a0: ${handed.join(" sur ")}`);
      element.classList.toggle("jeux-strong", handed !== null);
    },
  };
}
