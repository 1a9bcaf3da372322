/** What a page does before and without its widgets, in any host. */
import { ECHO, NEAR } from "../shared/taps.js";

const LAST_TAP = "jeux:tap";

const teacher = /[?&](amp;)*enseignant\b/i.test(location.search);
document.documentElement.classList.toggle("jeux-for-teacher", teacher);

/** The second half of a double tap on a link lands on the next page, before the widgets bring their own guard. */
function dropEcho(event) {
  if (!event.detail) return;
  try {
    const [x, y, time, origin] = JSON.parse(sessionStorage.getItem(LAST_TAP)) ?? [];
    const now = performance.timeOrigin + event.timeStamp;
    if (origin !== performance.timeOrigin && now - time < ECHO && Math.hypot(event.clientX - x, event.clientY - y) < NEAR) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.target.closest("a")) {
      sessionStorage.setItem(LAST_TAP, JSON.stringify([event.clientX, event.clientY, now, performance.timeOrigin]));
    }
  } catch {
    // storage is forbidden
  }
}

/** The rule's column is narrow, and « 32 » would often end a line whose « billes » begins the next. */
function keepNumbersWithTheirNouns(element) {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/(\b\d+) (?=\p{Ll})/gu, "$1\u00a0");
}

addEventListener("click", dropEcho, true);
addEventListener("DOMContentLoaded", () => {
  if (teacher) for (const link of document.querySelectorAll("#jeux-home, .jeux-onward a")) link.search = "enseignant";
  const rule = document.querySelector(".jeux-rule");
  if (!rule) return;
  [rule, document.querySelector(".jeux-header p")].forEach(keepNumbersWithTheirNouns);
  const wide = matchMedia("(min-width: 900px) and (orientation: landscape)");
  wide.onchange = () => (rule.open = wide.matches || "tooOld" in document.documentElement.dataset);
  wide.onchange();
});
