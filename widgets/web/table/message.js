/** The line under the board, and the speaker that reads it after the banner. */
import { h, setText } from "../shared/dom.js";
import { roundButton } from "../shared/icons.js";
import { isOn, onReading, sentencesOf } from "../shared/reading.js";
import { speaker } from "../shared/speech.js";

/** @import { TableState } from "../shared/protocol.ts" */
/** @typedef {Pick<TableState, "message" | "tone"> & Partial<TableState>} Words */

/** @param {AbortSignal} signal */
export function messageLine(signal) {
  /** @type {Words} */
  let words = { message: "", tone: "news" };
  let rank = 0;
  let isListening = false; // once she has asked for one step of « Apprendre », the others are read too
  const line = h("p", { class: "jeux-message", role: "status" });
  const onward = roundButton("next", "Suite du message", () => show(rank + 1));
  const voice = speaker("Écouter", () => words.spoken ?? words.message);
  const element = h("div", { class: "jeux-talk" }, line, onward, voice.element);
  onward.toggleAttribute("data-repeats", true);
  voice.control.addEventListener("click", () => {
    isListening = Boolean(words.lesson?.guided) && voice.control.getAttribute("aria-pressed") === "true";
  });

  /** @param {number} wanted */
  function show(wanted) {
    const sentences = isOn("lecture") ? sentencesOf(words.message) : [words.message];
    rank = wanted % (sentences.length || 1);
    setText(line, sentences[rank] ?? "");
    line.dataset.tone = words.tone;
    onward.hidden = sentences.length < 2;
  }

  /** @param {Words} state */
  function update(state) {
    const [isNew, isToBeSaid] = [state.message !== words.message, state.spoken !== words.spoken];
    words = state;
    isListening &&= Boolean(state.lesson?.guided);
    show(isNew ? 0 : rank);
    if (isToBeSaid) isListening ? voice.read() : voice.hush();
  }

  onReading(() => show(0), signal);
  show(0);
  return { element, update };
}
