/** What the types allow to be missing, where it cannot be. @template T @param {T} value */
export function sure(value) {
  if (value === null || value === undefined) throw new TypeError("a value is missing");
  return value;
}
