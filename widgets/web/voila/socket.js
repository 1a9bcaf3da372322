/** Watches the page's WebSocket, about which Voilà says nothing when it fails. */
import { button, fill, find, h, STRONG } from "../shared/dom.js";
import { probe } from "../shared/kernel.js";

const HANDSHAKE = 15000; // a firewall may drop the request instead of refusing it
const BLOCKED = [
  "Le plateau ne peut pas s’afficher sur ce réseau. Tu peux lire la règle, et prévenir ton enseignant.",
  `À demander au technicien de l’école\u00a0: autoriser les connexions WebSocket vers ${location.host}, dans le proxy ou le pare-feu.`,
];
const STOPPED = ["Le jeu s’est arrêté avant de s’afficher. Ta partie est gardée."];
let hasOpened = false;

/** Once the table is there, it does the explaining itself. */
async function explain() {
  dispatchEvent(new Event("jeux:cut"));
  if (!document.getElementById("jeux-loading")) return;
  const isAlive = (await probe()) === "alive";
  const loading = document.getElementById("jeux-loading");
  if (!loading || loading.dataset.failed === "blocked" || (isAlive && hasOpened)) return;
  const words = (isAlive ? BLOCKED : STOPPED).map((text) => h("span", {}, text));
  const again = button("Réessayer", () => location.reload(), STRONG);
  fill(loading, words, again);
  loading.dataset.failed = isAlive ? "blocked" : "stopped";
  find(document, ".jeux-rule").toggleAttribute("open", true);
}

window.WebSocket = class extends WebSocket {
  /** @param {ConstructorParameters<typeof WebSocket>} details */
  constructor(...details) {
    super(...details);
    this.addEventListener("open", () => (hasOpened = true));
    this.addEventListener("close", explain);
    setTimeout(() => hasOpened || explain(), HANDSHAKE);
  }
};
