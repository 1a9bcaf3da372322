import type { TablePresenter, TableState } from "../shared/protocol.ts";
import type { Send } from "../shared/types.ts";

/** What the controls and their dialogs are given. */
export interface Table {
  host: HTMLElement;
  picker: HTMLInputElement;
  send: Send<TablePresenter["events"]>;
  /** There is none until the presenter has answered "hello", and until then no control shows. */
  state(): TableState;
}

export interface Part {
  element: HTMLElement;
  update(state: TableState): void;
}
