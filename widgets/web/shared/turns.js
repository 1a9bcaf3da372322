/** Gives `inTurn(task)`, which starts a task once all the earlier ones are over, however they ended. */
export function takeTurns() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @template Result @param {() => Result | Promise<Result>} task */
  return (task) => {
    const result = last.then(task, task);
    last = result;
    return result;
  };
}
