/** What the site's pages and workers say to one another. */
import type { Chore, Topic } from "../shared/protocol.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A worker's first message. Its packs are still gzipped. */
export type Start = { packs: Bytes[] } & (
  | { kind: "visit"; root: string; plan: string }
  | { kind: "chore"; order: Bytes }
);

/** In `answer`, a text says in French why the chore failed. */
export type ToPython =
  | Start
  | { kind: "event"; part: number; text: string; data: ArrayBuffer }
  | { kind: "answer"; number: number; outcome: Bytes | string };

/** `unfit` if the browser lacks what the program needs. */
export type Crash = { kind: "crash"; unfit: boolean };

/** How far Python's start has got. */
export type Step = { kind: "step"; share: number };

export type FromPython =
  | Crash
  | Step
  | { kind: "post"; topic: Topic; part: number; text: string }
  | { kind: "ask"; number: number; chore: Chore; order: Bytes }
  | { kind: "drop"; number: number };

export type FromChore = Crash | Step | { kind: "done"; result: Bytes };

/** To the service worker: which files does the device lack, for one page or for all; and please keep this one. */
export interface Keeping {
  lacking: { asks: { page: string | null; version: string }; gets: Array<[path: string, size: number]> };
  keep: { asks: { path: string }; gets: "kept" | "unreachable" | "full" };
}
