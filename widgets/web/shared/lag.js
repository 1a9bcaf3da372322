/** How long the host's messages take to get here, where it says. */

const RECENT = 5;
/** @type {number[]} */
let trips = [];

/** @param {number} milliseconds there and back */
export function noteRoundTrip(milliseconds) {
  trips = [...trips, milliseconds].slice(-RECENT);
}

/** The quickest is the line's own: the others have also waited for something. */
export const lag = () => (trips.length ? Math.min(...trips) / 2 : 0);
