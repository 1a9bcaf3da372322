/** Keeps the count of pupils up to date. Polling carries on by itself when the server is restarted. */
import { find, setText } from "../shared/dom.js";
import { sure } from "../shared/sure.js";

const attendance = find(document, "#jeux-attendance");
const games = sure(document.querySelector("select"));

async function attendanceNow() {
  try {
    const { pupils, places, ready, home } = await (await fetch("/classe/etat")).json();
    if (home !== document.body.dataset.home) location.reload();
    const connected = `${pupils} ${pupils > 1 ? "élèves connectés" : "élève connecté"} sur ${places}`;
    const preparing = `Préparation\u00a0: ${Math.floor((100 * ready) / places)}\u00a0%`;
    return ready < places && !pupils ? `${connected}\n${preparing}` : connected;
  } catch {
    return "Le serveur est arrêté.";
  }
}

(async function follow() {
  setText(attendance, await attendanceNow());
  setTimeout(follow, 1000);
})();

games.onchange = () => location.assign(`/classe/${games.value}`);
find(document, "button").onclick = () => print();
