/** What makes two taps one double tap. */

export const ECHO = 700; // milliseconds from a tap's end, within which another is its echo…
export const NEAR = 42; // …if it lands this close, in pixels: two targets are never so close, centre to centre
