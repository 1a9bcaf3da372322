/** How a script meets its host, and through it a presenter of `protocol.ts`. */
import type { Failure, TableState } from "./protocol.ts";

/** All that the scripts use of anywidget's model. */
export interface Model {
  /** As JSON text. */
  get(name: "state"): string;
  on(event: "change:state", listener: () => void): void;
  on(event: "msg:custom", listener: (message: { id: number; reply: unknown }) => void): void;
  send(content: { event: string; id: number }, callbacks: undefined, buffers: ArrayBuffer[]): void;
}

/** `signal` is aborted when the view is taken away. */
export interface View {
  model: Model;
  el: HTMLElement;
  signal: AbortSignal;
}

/** A script's default export. */
export interface Widget {
  render(view: View): void;
}

export interface Presenter {
  state: unknown;
  events: Record<string, { takes: [details?: object, bytes?: ArrayBuffer]; reply: unknown }>;
}

/** Any event may fail. */
export type Reply<Content> = Promise<Content | Failure>;

export type Send<Events extends Presenter["events"]> = <Name extends keyof Events & string>(
  event: Name,
  ...detailsAndBytes: Events[Name]["takes"]
) => Reply<Events[Name]["reply"]>;

export interface Line<To extends Presenter> {
  send: Send<To["events"]>;
  state(): To["state"];
  /** Calls `update` now, and at each change. */
  follow(update: (state: To["state"]) => void): void;
}

export type Tone = TableState["tone"];
