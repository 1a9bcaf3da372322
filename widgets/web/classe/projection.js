// Keeps the count of pupils up to date. Polling carries on by itself when the server is restarted.
const attendance = document.getElementById("jeux-attendance");

async function attendanceNow() {
  try {
    const { pupils, places, ready, home } = await (await fetch("/classe/etat")).json();
    if (home !== document.body.dataset.home) location.reload();
    const connected = `${pupils} ${pupils > 1 ? "élèves connectés" : "élève connecté"} sur ${places}`;
    return ready < places && !pupils ? `${connected}\nPréparation\u00a0: ${Math.floor((100 * ready) / places)}\u00a0%` : connected;
  } catch {
    return "Le serveur est arrêté.";
  }
}

(async function follow() {
  const text = await attendanceNow();
  if (attendance.textContent !== text) attendance.textContent = text;
  setTimeout(follow, 1000);
})();

document.querySelector("select").onchange = ({ target }) => location.assign(`/classe/${target.value}`);
document.querySelector("button").onclick = () => print();
