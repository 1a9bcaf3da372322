/** Text as a teacher would say it: a voice reads « b2 » as a word, skips « − » and calls « 3/4 » a date. */

const LETTERS = "a bé cé dé eu effe gé hache i ji ka elle emme enne o pé ku erre esse té u vé".split(" ");
/** @type {Record<string, string>} */
const SIGNS = {
  "+": "plus",
  "−": "moins",
  "×": "fois",
  "÷": "divisé par",
  "=": "égale",
  "≠": "n’est pas égal à",
  "<": "est plus petit que",
  ">": "est plus grand que",
  "≤": "est plus petit ou égal à",
  "≥": "est plus grand ou égal à",
  "→": "puis",
  "%": "pour cent",
  "·": ",",
};

/** @param {string} letter */
const named = (letter) => LETTERS[letter.toLowerCase().charCodeAt(0) - 97] ?? letter;

/** @type {Array<[RegExp, (...parts: string[]) => string]>} */
const RULES = [
  [/(\d)\u202f(?=\d{3})/g, (_, digit) => digit],
  [/(\d+),(\d\d)\s€/g, (_, euros, cents) => (euros === "0" ? `${+cents} centimes` : `${euros} € ${+cents}`)],
  [/(\d+)\s€/g, (_, euros) => `${euros} ${+euros > 1 ? "euros" : "euro"}`],
  [/n°/g, () => "numéro"],
  [/(\d)\s?°/g, (_, digit) => `${digit} degrés`],
  [/(\d)²/g, (_, digit) => `${digit} au carré`],
  [/(\d)\/(?=\d)/g, (_, digit) => `${digit} sur `],
  [/\[([A-Z])([A-Z])\]/g, (_, from, to) => `${named(from)} ${named(to)}`],
  [
    /(^|[^\p{L}\d])((?:[A-Za-z]\d\d?|\d\d?|[A-Z])(?:-(?:[A-Za-z]\d\d?|\d\d?|[A-Z]))+)(?![\p{L}\d])/gu,
    (_, before, chain) => before + chain.replaceAll("-", ", "),
  ],
  [/(^|[^\p{L}\d])([A-Za-z])(\d\d?)(?![\p{L}\d])/gu, (_, before, letter, row) => `${before}${named(letter)} ${row}`],
  [/([+=−×] )\?/g, (_, sign) => `${sign}combien`],
  [/\?( [+=−×])/g, (_, sign) => `combien${sign}`],
  [/\p{Lu}{3,}/gu, (word) => word.toLowerCase()], // or it would be spelt out
  [/[+−×÷=≠<>≤≥→%·]/g, (sign) => ` ${SIGNS[sign]} `],
  [/[«»]/g, () => ""],
  [/\s+/g, () => " "],
];

/** @param {string} text */
export const said = (text) => RULES.reduce((words, [pattern, say]) => words.replace(pattern, say), text).trim();
