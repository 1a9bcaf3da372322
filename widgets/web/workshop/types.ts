import type { Say } from "../printing/pdf.js";
import type { BuilderPresenter, DeskState, Pdf, TesterPresenter, TesterState } from "../shared/protocol.ts";
import type { Presenter, Reply, Send } from "../shared/types.ts";

/** What a page of the workshop is given. Its presenter's state never changes. */
export interface Bench<To extends Presenter> {
  host: HTMLElement;
  state: To["state"];
  send: Send<To["events"]>;
  message: HTMLElement;
  say: Say;
  print(request: Reply<Pdf>): void;
  signal: AbortSignal;
}

/** What the pages about the pupil's own game have in common. */
export interface DeskPresenter {
  state: DeskState;
  events: Omit<BuilderPresenter["events"], "show">;
}

/** What the pages on which the computer plays against itself have in common. */
export interface InquirerPresenter {
  state: Pick<TesterState, "level">;
  events: Pick<TesterPresenter["events"], "poll" | "stop">;
}
