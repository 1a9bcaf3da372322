/** What a page does before and without its widgets, in any host. */
import { find, within } from "../shared/dom.js";
import { TABLE_PARAMETERS } from "../shared/protocol.ts";
import { equip, keepNumbersWithTheirNouns } from "../shared/rulecard.js";
import { ECHO, NEAR } from "../shared/taps.js";

const LAST_TAP = "jeux:tap";

const teacher = /[?&](amp;)*enseignant\b/i.test(location.search);
document.documentElement.classList.toggle("jeux-for-teacher", teacher);
// Until the table has rewritten it, the usual rule might say the opposite of the link's.
const hasSettings = [...new URLSearchParams(location.search).keys()].some((name) => !TABLE_PARAMETERS.includes(name));
document.documentElement.classList.toggle("jeux-unusual", hasSettings);

/**
 * The second half of a double tap on a link lands on the next page, before the widgets bring their own guard.
 * @param {MouseEvent} event
 */
function dropEcho(event) {
  if (!event.detail) return;
  try {
    const [x, y, time, origin] = JSON.parse(sessionStorage.getItem(LAST_TAP) ?? "[]");
    const now = performance.timeOrigin + event.timeStamp;
    const isEcho = now - time < ECHO && Math.hypot(event.clientX - x, event.clientY - y) < NEAR;
    if (isEcho && origin !== performance.timeOrigin) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (within(event, "a")) {
      sessionStorage.setItem(LAST_TAP, JSON.stringify([event.clientX, event.clientY, now, performance.timeOrigin]));
    }
  } catch {
    // storage is forbidden
  }
}

addEventListener("click", dropEcho, true);
addEventListener("DOMContentLoaded", () => {
  for (const link of document.querySelectorAll("a")) {
    if (teacher && link.matches("#jeux-home, .jeux-onward a, .jeux-plain > .jeux-button")) link.search = "enseignant";
  }
  const rule = document.querySelector(".jeux-rule");
  if (!rule) return;
  keepNumbersWithTheirNouns(find(document, ".jeux-header p"));
  equip(find(rule, ".jeux-rule-card"));
  const wide = matchMedia("(min-width: 900px) and (orientation: landscape)");
  const fit = () => rule.toggleAttribute("open", wide.matches || "tooOld" in document.documentElement.dataset);
  wide.onchange = fit;
  fit();
});
