import type { TablePresenter, TableState } from "../shared/protocol.ts";
import type { Send, View } from "../shared/types.ts";
import type { Command } from "./commands.js";

/** What the controls and their dialogs are given. */
export interface Table {
  host: HTMLElement;
  picker: HTMLInputElement;
  send: Send<TablePresenter["events"]>;
  /** There is none until the presenter has answered "hello", and until then no control shows. */
  state(): TableState;
  adapt: Adapt;
}

type Adapt = (commands: Command[], state: TableState) => Command[];

/** What a host adds to a table: one more part, which also has its say on the commands. */
export type Extension = (view: View) => Part & { adapt: Adapt };

export interface Part {
  element: HTMLElement;
  update(state: TableState): void;
}
