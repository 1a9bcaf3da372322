/** In lower case, without accents. @param {string} text */
export function plainLetters(text) {
  const decomposed = text.toLowerCase().normalize("NFD");
  return decomposed.replace(/[\u0300-\u036f]/g, "");
}
