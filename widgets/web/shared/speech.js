/** The speaker button. A voice that is not on the device would send the words to its maker, so none is ever used. */
import { h, setAria } from "./dom.js";
import { iconButton, roundButton } from "./icons.js";
import { sentencesOf } from "./reading.js";
import { said } from "./saying.js";

const NO_VOICE = "Cet appareil n’a pas de voix française pour lire sans Internet. Demande à ton enseignant.";
const VOICES_WITHIN = 800; // milliseconds: some browsers list them late
const NOTE_FOR = 7000;
const PACE = 0.9;

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;

function voice() {
  const french = synthesis
    ?.getVoices()
    .filter(({ lang, localService }) => localService && /^fr\b/i.test(lang.replace("_", "-")));
  return french?.find(({ lang }) => /FR$/.test(lang)) ?? french?.[0];
}

const lateVoice = () => new Promise((resolve) => setTimeout(resolve, VOICES_WITHIN)).then(voice);

/**
 * It reads what `words` gives, and stops at a second touch. `read` and `hush` do the same unasked.
 * @param {string} label @param {() => string} words @param {boolean} [hasWord] whether the button shows « Écouter »
 */
export function speaker(label, words, hasWord) {
  let turn = 0; // an utterance that was cut short still reports its end
  const toggle = () => (isReading() ? hush() : read());
  const control = hasWord
    ? iconButton("listen", "Écouter", toggle, { "aria-label": label })
    : roundButton("listen", label, toggle);
  const note = h("span", { class: "jeux-voice-note", role: "status" });
  const isReading = () => control.getAttribute("aria-pressed") === "true";
  setAria(control, "pressed", false);

  async function read() {
    const mine = ++turn;
    const chosen = voice() ?? (await lateVoice());
    if (mine !== turn) return;
    if (!chosen) return tell(NO_VOICE);
    const utterances = sentencesOf(words()).map((sentence) => new SpeechSynthesisUtterance(said(sentence)));
    const end = () => mine === turn && setAria(control, "pressed", false);
    synthesis?.cancel();
    setAria(control, "pressed", utterances.length > 0);
    for (const utterance of utterances) {
      const isLast = utterance === utterances.at(-1);
      Object.assign(utterance, {
        voice: chosen,
        lang: chosen.lang,
        rate: PACE,
        onerror: end,
        onend: isLast ? end : null,
      });
      synthesis?.speak(utterance);
    }
  }

  function hush() {
    turn += 1;
    if (isReading()) synthesis?.cancel();
    setAria(control, "pressed", false);
  }

  /** @param {string} text */
  function tell(text) {
    note.textContent = text;
    setTimeout(() => (note.textContent = ""), NOTE_FOR);
  }

  return { element: h("span", { class: "jeux-speaker" }, control, note), control, read, hush };
}

voice(); // asking makes a browser load its list
addEventListener("pagehide", () => synthesis?.cancel());
