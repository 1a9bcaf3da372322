/** A rule's tools: its speaker and, for easy reading, its sentences one at a time. */
import { find, findAll, h, REPEATS, setAria, setText } from "./dom.js";
import { roundButton } from "./icons.js";
import { isOn, onReading, sentencesOf } from "./reading.js";
import { speaker } from "./speech.js";

/** A card hears this once its words have changed. */
export const REWRITTEN = "jeux:rewritten";

/** Each with the heading above it. @param {HTMLElement} text */
function sentencesIn(text) {
  let heading = "";
  return findAll(text, "h2, h3, li, :not(li) > p").flatMap((block) => {
    const words = block.textContent?.replace(/\s*\n\s*/g, " ") ?? "";
    if (!block.matches("h2, h3")) return sentencesOf(words).map((sentence) => ({ heading, sentence }));
    heading = words;
    return [];
  });
}

/** The column is narrow, and « 32 » would often end a line whose « billes » begins the next. @param {Element} element */
export function keepNumbersWithTheirNouns(element) {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
    text.data = text.data.replace(/(\b\d+) (?=\p{Ll})/gu, "$1\u00a0");
  }
}

/** @param {HTMLElement} card @param {AbortSignal} [signal] */
export function equip(card, signal) {
  const text = find(card, ".jeux-rule-text");
  let rank = 0;
  const whole = () =>
    sentencesIn(text).map(({ heading, sentence }, at, all) =>
      heading && heading !== all[at - 1]?.heading ? `${heading}.\n${sentence}` : sentence,
    );
  const voice = speaker(
    "Écouter la règle",
    () => (isOn("lecture") ? `${shown.textContent}` : whole().join("\n")),
    true,
  );
  const [title, shown, count] = [h("h2"), h("p", { "aria-live": "polite" }), h("span")];
  const [back, on] = [
    roundButton("previous", "Phrase précédente", () => show(rank - 1)),
    roundButton("next", "Phrase suivante", () => show(rank + 1)),
  ];
  for (const control of [back, on]) for (const name of Object.keys(REPEATS)) control.toggleAttribute(name, true);

  /** @param {number} wanted */
  function show(wanted) {
    const sentences = isOn("lecture") ? sentencesIn(text) : [];
    rank = Math.max(Math.min(wanted, sentences.length - 1), 0);
    voice.hush();
    setText(title, sentences[rank]?.heading ?? "");
    setText(shown, sentences[rank]?.sentence ?? "");
    setText(count, sentences.length ? `${rank + 1} sur ${sentences.length}` : "");
    setAria(back, "disabled", rank === 0);
    setAria(on, "disabled", rank === sentences.length - 1);
  }

  function refresh() {
    keepNumbersWithTheirNouns(text);
    show(0);
  }

  const pager = h("div", { class: "jeux-pager" }, h("div", { class: "jeux-row" }, back, count, on), title, shown);
  card.prepend(h("div", { class: "jeux-rule-tools" }, voice.element), pager);
  card.addEventListener(REWRITTEN, refresh);
  onReading(refresh, signal);
  refresh();
  return voice;
}
