/**
 * Gives a function that calls `render` only with a value that differs from the last. What is rebuilt for nothing loses
 * the focus, and the tap that was on its way.
 * @template Value @param {(value: Value) => void} render @returns {(value: Value) => void}
 */
export function whenChanged(render) {
  let shown = "";
  return (value) => {
    const text = JSON.stringify([value]);
    if (text === shown) return;
    shown = text;
    render(value);
  };
}
