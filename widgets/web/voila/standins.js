/** What anywidget needs and the oldest browsers that we serve lack. It must run before any widget is made. */

const ANYWIDGET_DEADLINE = 2000; // after which it gives up on a widget for good, and it has no setting for this

AbortSignal.any ??= (signals) => {
  const all = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) all.abort(signal.reason);
    else signal.addEventListener("abort", () => all.abort(signal.reason), { signal: all.signal });
  }
  return all.signal;
};

/** @param {number} delay */
function standInTimeout(delay) {
  const late = new AbortController();
  setTimeout(() => late.abort(new DOMException("The operation timed out.", "TimeoutError")), delay);
  return late.signal;
}

const timeout = AbortSignal.timeout?.bind(AbortSignal) ?? standInTimeout;
AbortSignal.timeout = (delay) => (delay === ANYWIDGET_DEADLINE ? new AbortController().signal : timeout(delay));
