// Written by `make scripts`, from the presenters of jeux/table and jeux/classe.
export const CANVAS_SIZE = [1360, 1020];
export const MOST_FILE_BYTES = 1000000;
export const MOST_WORD_BYTES = 100000;
export const PARCEL = "partie";
export const STYLES = ["font", "textAlign", "fillStyle", "strokeStyle", "lineWidth", "lineCap", "lineJoin"];
export const TABLE_PARAMETERS = ["graine", "premier", "level", "indices", "chercher", "defi", "reglages", "annee", "objectif", "apprendre", "lecture", "fruits", "enseignant"];
export const YEARS = ["CE1", "CE2", "CM1", "CM2", "6e"];
export type Orders = Array<[0 | 1, "save" | "restore" | "clip" | "clear" | "sleep" | "setTransform" | "setLineDash" | "beginPath" | "closePath" | "moveTo" | "lineTo" | "rect" | "arc" | "arcTo" | "fill" | "stroke" | "fillText" | "font" | "textAlign" | "fillStyle" | "strokeStyle" | "lineWidth" | "lineCap" | "lineJoin", Array<unknown>]>;
export type Topic = "open" | "state" | "orders" | "reply" | "fault";
export type Chore = "toil" | "typeset" | "fetch";
export interface TablePresenter {
  state: Identity | TableState;
  events: {
    challenges: { takes: []; reply: null };
    climb: { takes: [details: { name: string }]; reply: null };
    configure: { takes: [details: { entries: Record<string, string> }]; reply: null };
    continue: { takes: []; reply: null };
    ease: { takes: []; reply: null };
    follow: { takes: [details: { kept: unknown }]; reply: null };
    forget: { takes: []; reply: null };
    go: { takes: [details: { played: number }]; reply: null };
    hello: { takes: [details: { query: string; dashboard: boolean; memory: unknown; resuming: boolean; parcel?: string }]; reply: null };
    hint: { takes: []; reply: null };
    ladder: { takes: []; reply: Rungs };
    learn: { takes: []; reply: null };
    lengths: { takes: []; reply: Lengths };
    lesson: { takes: [details: { label: string }]; reply: null };
    moves: { takes: []; reply: MoveList };
    new: { takes: []; reply: null };
    open: { takes: [details: Record<string, never>, bytes: ArrayBuffer]; reply: null };
    pick: { takes: [details: { picks: Array<string>; epoch: number; second?: boolean; carried?: [string, number, number] | null }]; reply: null };
    print: { takes: [details: { parts: Array<string>; year: string; number: string; looks: Record<string, string> }]; reply: Pdf };
    printing: { takes: []; reply: PrintOffer };
    race: { takes: [details: { times: Array<number | null>; epoch: number }]; reply: null };
    ready: { takes: [details: { animated: boolean }]; reply: null };
    redo: { takes: []; reply: null };
    rematch: { takes: []; reply: null };
    rule: { takes: [details: { source: [string, string] | null }]; reply: Rule };
    seat: { takes: [details: { players: Array<number> }]; reply: null };
    settings: { takes: []; reply: Settings };
    share: { takes: [details: { address: string; choices: Record<string, string> }]; reply: Shared };
    skip: { takes: [details: { replay: number }]; reply: null };
    study: { takes: []; reply: null };
    tick: { takes: [details: { seconds: number }]; reply: null };
    undo: { takes: []; reply: null };
    unpick: { takes: []; reply: null };
    words: { takes: [details: Record<string, never>, bytes: ArrayBuffer]; reply: WordReport | Failure };
  };
}
export interface QuizPresenter {
  state: QuizState;
  events: {
    answer: { takes: [details: { entry: string | Array<string>; number: number }]; reply: Result | null };
    ask: { takes: [details: { year: string }]; reply: null };
  };
}
export interface SheetPresenter {
  state: SheetState;
  events: {
    export: { takes: [details: { names: Array<string>; entries: Array<Array<string>>; options?: Record<string, unknown> | null }]; reply: Exported };
    page: { takes: [details: { names: Array<string>; entries: Array<Array<string>>; options?: Record<string, unknown> | null; entry?: Array<string> | null }]; reply: Worked };
  };
}
export interface SimulationPresenter {
  state: SimulationState;
  events: {
    exact: { takes: [details: { version: number; index: number }]; reply: Chances | null };
    run: { takes: [details: { version: number; index: number; most: number }]; reply: Trials | null };
  };
}
export interface InventorPresenter {
  state: DeskState;
  events: {
    choose: { takes: [details: { file: string; name: string; text: string }]; reply: Edited };
    open: { takes: [details: Record<string, never>, bytes: ArrayBuffer]; reply: Opened };
    overview: { takes: [details: { file: string }]; reply: Overview };
    pack: { takes: [details: { file: string }]; reply: Relaunch | null };
    print: { takes: [details: { file: string }]; reply: Pdf };
    show: { takes: [details: { file: string; step: number; held: string }]; reply: Step };
    tap: { takes: [details: { file: string; tool: "link" | "point" | "red" | "black" | "red_goal" | "black_goal"; place: string; held?: string }]; reply: Edited };
    unpack: { takes: [details: { parcel: string }]; reply: Opened };
  };
}
export interface TesterPresenter {
  state: TesterState;
  events: {
    open: { takes: [details: Record<string, never>, bytes: ArrayBuffer]; reply: Opened };
    overview: { takes: [details: { file: string }]; reply: Overview };
    pack: { takes: [details: { file: string }]; reply: Relaunch | null };
    poll: { takes: []; reply: Report | null };
    print: { takes: [details: { file: string }]; reply: Pdf };
    run: { takes: [details: { file: string; level: string }]; reply: Report };
    stop: { takes: []; reply: null };
    unpack: { takes: [details: { parcel: string }]; reply: Opened };
  };
}
export interface VariantsPresenter {
  state: VariantsState;
  events: {
    offer: { takes: [details: { slug: string }]; reply: Variables };
    poll: { takes: []; reply: Report | null };
    print: { takes: [details: { slug: string; name: string; text: string }]; reply: Pdf };
    run: { takes: [details: { slug: string; name: string; text: string; level: string }]; reply: Report };
    show: { takes: [details: { slug: string; name: string; text: string }]; reply: Variant };
    stop: { takes: []; reply: null };
  };
}
export interface WriterPresenter {
  state: WriterState;
  events: {
    open: { takes: [details: Record<string, never>, bytes: ArrayBuffer]; reply: Opened };
    overview: { takes: [details: { file: string }]; reply: Overview };
    pack: { takes: [details: { file: string }]; reply: Relaunch | null };
    print: { takes: [details: { file: string }]; reply: Pdf };
    print_blank: { takes: []; reply: Pdf };
    show: { takes: [details: { file: string }]; reply: Draft };
    unpack: { takes: [details: { parcel: string }]; reply: Opened };
  };
}
export interface BuilderPresenter {
  state: DeskState;
  events: {
    open: { takes: [details: Record<string, never>, bytes: ArrayBuffer]; reply: Opened };
    overview: { takes: [details: { file: string }]; reply: Overview };
    pack: { takes: [details: { file: string }]; reply: Relaunch | null };
    print: { takes: [details: { file: string }]; reply: Pdf };
    show: { takes: [details: { file: string }]; reply: Plans };
    unpack: { takes: [details: { parcel: string }]; reply: Opened };
  };
}
export interface GridsPresenter {
  state: BenchState;
  events: {
    print: { takes: [details: { entries: Record<string, string> }]; reply: Pdf };
    show: { takes: [details: { entries: Record<string, string> }]; reply: Leaf };
  };
}
export interface RitualPresenter {
  state: BenchState;
  events: {
    print: { takes: [details: { query: string; today: number }]; reply: Pdf };
    show: { takes: [details: { query: string; today: number }]; reply: Today };
  };
}
export interface PlansPresenter {
  state: BenchState;
  events: {
    print: { takes: [details: { name: string; pattern: string }]; reply: Pdf };
    show: { takes: [details: { name: string; pattern: string }]; reply: Weeks };
  };
}
export interface NameBadgePresenter {
  state: BadgeState;
  events: {
    ask: { takes: [details: { asking: boolean }]; reply: null };
    touch: { takes: []; reply: null };
  };
}
export interface ConsolePresenter {
  state: ConsoleState;
  events: {
    begin_again: { takes: []; reply: null };
    form: { takes: [details: { slug: string; query: string }]; reply: SendingForm };
    helped: { takes: [details: { number: number }]; reply: null };
    hold: { takes: [details: { stays: boolean; tablets: Array<number> | null }]; reply: null };
    invite: { takes: []; reply: Pairing };
    miniature: { takes: [details: { number: number }]; reply: string | null };
    pause: { takes: [details: { message: string }]; reply: null };
    picture: { takes: [details: { name: string }]; reply: string | null };
    resume: { takes: []; reply: null };
    revoke: { takes: [details: { number: number }]; reply: null };
    send: { takes: [details: { slug: string; query: string; options: Record<string, string>; terms: Record<string, string>; stays: boolean; tablets: Array<number> | null }]; reply: null };
    time: { takes: [details: { minutes: string | null }]; reply: null };
    uninvite: { takes: []; reply: null };
  };
}
export interface WallPresenter {
  state: WallState;
  events: {
  };
}
export interface Badge {
  name: string;
  colour: string;
  mark: string;
}
export interface BadgeState {
  name: string;
  picture: string;
  asking: boolean;
  stays: boolean;
  task: [string, string] | null;
  pause: string | null;
  summons: string | null;
}
export interface Beat {
  line: string;
  received: number;
}
export interface BenchState {
  relaunch: string;
}
export interface Card {
  number: number;
  name: string;
  picture: string;
  glimpse: number | null;
  game: string;
  progress: string;
  answers: string;
  needs: Array<["help" | "lost" | "refusals" | "errors" | "silence", string]>;
  task: string;
  given: [string, string];
  stays: boolean;
}
export interface Chance {
  share: number;
  fraction: string;
}
export interface Chances {
  chances: Array<Chance>;
}
export interface Clock {
  left: number;
  running: boolean;
}
export interface ConsoleState {
  link: string;
  pupils: number;
  places: number;
  pause: string | null;
  timer: number | null;
  game: [string, string];
  task: string;
  stays: boolean;
  cards: Array<Card>;
  missed: Array<MissedKind>;
  warnings: Array<string>;
  phones: Array<[number, string]> | null;
}
export interface Described {
  title: string;
  question: string;
  axis: string;
  moral: string;
  unit: string;
  bars: Array<string>;
}
export interface DeskState {
  relaunch: string;
  blank: Fields;
  starters: Array<Fields>;
  longestName: number;
}
export interface Draft {
  picture: string;
  problem: string | null;
  drafted: Record<string, string>;
}
export interface Edited {
  recipe: Record<string, unknown>;
  news: string;
}
export interface Exported {
  csv: string;
}
export interface Failure {
  error: string;
}
export interface Farewell {
  reason: "stale" | "full" | "ended";
}
export interface Field {
  name: string;
  label: string;
  value: string;
  menu: Array<[string, string]>;
  switch: boolean;
  multiline: boolean;
  help: string;
  dress: boolean;
  locked: boolean;
}
export interface Fields {
  application: string;
  format: number;
  name: string;
  recipe: Record<string, unknown>;
  card: Record<string, string>;
}
export interface Grip {
  origin: [number, number];
  scale: number;
  cover: string;
  inSlot: boolean;
}
export interface Identity {
  identity: string;
  offers: Array<"settings" | "print" | "file" | "link" | "relaunch">;
}
export interface Kept {
  record: string;
  ahead: Array<string>;
  midway: Array<number>;
  players: Array<number>;
  marks: Array<Array<string>>;
  veiled: boolean;
}
export interface Leaf {
  choices: Array<Field>;
  picture: string;
}
export interface Legend {
  name: string;
  picture: string;
}
export interface Lengths {
  lengths: Array<number>;
}
export interface LessonBar {
  buttons: Array<LessonButton>;
  legend: Array<Legend>;
  picking: boolean;
  shared: boolean;
  guided: boolean;
  step: [number, number] | null;
  learnt: boolean;
}
export interface LessonButton {
  label: string;
  strong: boolean;
  repeats: boolean;
}
export interface Manifest {
  version: string;
  pages: Record<string, Array<string>>;
  sizes: Record<string, number>;
}
export interface Memory {
  record: string;
  ahead: Array<string>;
  midway: Array<number>;
  players: Array<number>;
  marks: Array<Array<string>>;
  veiled: boolean;
  format: number;
  replaced: Kept | null;
  finds: Array<string>;
  reflexes: Array<number>;
  challenge: [number, number] | null;
  step: number | null;
  spent: boolean;
}
export interface Missed {
  question: string;
  solution: string;
  picture: string;
  entries: Array<[string, string]>;
}
export interface MissedKind {
  title: string;
  errors: number;
  questions: Array<Missed>;
}
export interface MoveList {
  moves: Array<string>;
  played: number;
  floor: number;
}
export interface Opened {
  fields: Fields;
}
export interface Opening {
  script: string;
  cell: number;
  overlay: number | null;
}
export interface Overlay {
  width: number;
  height: number;
  targets: Array<Target>;
  ghosts: Array<string>;
  moves: number;
  epoch: number;
  picks: Array<string>;
  signal: Signal | null;
  hand: Array<[number, number]>;
  replay: Replay | null;
}
export interface Overview {
  picture: string;
  problem: string | null;
}
export interface Pack {
  path: string;
  size: number;
}
export interface Pairing {
  qr: string;
  link: string;
  local: boolean;
}
export interface Pdf {
  name: string;
  pdf: string;
}
export interface Pictured {
  width: number;
  height: number;
  targets: Array<Target>;
  ghosts: Array<string>;
  picture: string;
}
export interface Plan {
  cells: Array<string>;
  python: Program;
  typesetter: Program;
  pdfs: Record<string, Pack>;
}
export interface Planned {
  year: string;
  title: string;
  objective: string;
  sentence: string;
  address: string;
  query: string;
  link: string;
}
export interface Plans {
  picture: string;
  problem: string | null;
  material: Array<string>;
  steps: Array<string>;
}
export interface Player {
  name: string;
  colour: string;
  mark: string;
  level: number;
  score: number | null;
}
export interface Posed {
  width: number;
  height: number;
  targets: Array<Target>;
  ghosts: Array<string>;
  picture: string;
  year: string;
  text: string;
  own: boolean;
  form: "number" | "decimal" | "price" | "fraction" | "point" | "choices" | "picks";
  single: boolean;
  choices: Array<string>;
  stamps: Record<string, string>;
}
export interface PrintOffer {
  parts: Array<[string, string]>;
  years: Array<string>;
  year: string;
  site: string | null;
  crowded: boolean;
}
export interface Problem {
  step: number;
  text: string;
}
export interface Program {
  script: Pack;
  packs: Array<Pack>;
}
export interface QuizState {
  slug: string;
  years: Array<string>;
  number: number;
  question: Posed | null;
  solution: Array<string> | null;
  closed: boolean;
  series: Array<"found" | "late" | "missed" | null>;
  ending: string;
  private: boolean;
  feedback: string;
  tone: "news" | "refusal" | "hint" | "success" | "fault";
}
export interface Relaunch {
  link: string;
  carried: boolean;
}
export interface Replay {
  id: number;
  frames: Array<[number, Array<[number, number, number, number]>]>;
  drawings: Array<string>;
}
export interface Report {
  done: boolean;
  progress: number;
  ending: ["news" | "refusal" | "hint" | "success" | "fault", string];
  trials: Array<Told>;
  verdicts: Array<[number | null, string]>;
}
export interface Result {
  year: string;
  text: string;
  found: boolean;
  tries: number;
}
export interface Rule {
  hook: string;
  figure: string;
  text: string;
}
export interface RungCard {
  name: string;
  title: string;
  group: string;
  picture: string;
}
export interface Rungs {
  rungs: Array<RungCard>;
}
export interface SendingForm {
  options: Array<Field>;
  terms: Array<Field>;
  carried: Array<string>;
}
export interface Settings {
  settings: Array<Field>;
  beginners: boolean;
}
export interface Shared {
  link: string;
  qr: string | null;
  local: boolean;
}
export interface SheetPage {
  prompt: string;
  keys: Array<[string, Array<[string, string]>, "one" | "any" | "at once"]>;
  grids: Array<[string, Array<string>, Array<Array<string | number>>]>;
  chart: [string, Array<[string, number]>];
}
export interface SheetState {
  slug: string;
  names: Array<string>;
  player: string;
  timed: boolean;
  longestName: number;
  options: Record<string, unknown>;
}
export interface Signal {
  id: number;
  delay: number;
  window: number;
  pads: Array<string | null>;
  waiting: string;
  shown: string;
  at: [number, number];
}
export interface SimulationState {
  version: number;
  experiments: Array<Described>;
}
export interface Slide {
  year: string;
  title: string;
  objective: string;
  rule: string;
  text: string;
  choices: Array<string>;
  picture: string;
  is_wide: boolean;
  marked: string;
  answer: string;
  explanation: string;
}
export interface Sling {
  gain: number;
  least: number;
  most: number;
  heading: number | null;
}
export interface Standing {
  open: boolean;
  rung: string | null;
  solved: boolean;
  next: string | null;
}
export interface Step {
  step: number;
  choices: Array<Field>;
  tools: Array<"link" | "point" | "red" | "black" | "red_goal" | "black_goal">;
  problem: Problem | null;
  card: Array<[string, string]>;
  board: Pictured;
}
export interface TableState {
  identity: string;
  offers: Array<"settings" | "print" | "file" | "link" | "relaunch">;
  status: string;
  speaker: Badge | null;
  over: boolean;
  message: string;
  tone: "news" | "refusal" | "hint" | "success" | "fault";
  players: Array<Player>;
  company: string;
  levels: boolean;
  seated: boolean;
  undo: boolean;
  redo: boolean;
  hint: boolean | null;
  back: number | null;
  clock: Clock | null;
  paused: boolean;
  offered: boolean;
  finds: boolean;
  ladder: Standing | null;
  words: WordOffer | null;
  teacher: boolean;
  slug: string;
  year: string;
  description: string;
  study: boolean;
  review: boolean;
  solvable: boolean;
  lesson: LessonBar | null;
  learnable: boolean;
  untouched: boolean;
  under_way: boolean;
  won: boolean;
  spoken: string;
  rule: string;
  memory: Memory;
  relaunch: Relaunch | null;
  delay: number;
  preparing: boolean;
}
export interface Target {
  name: string;
  label: string;
  box: [number, number, number, number];
  area: Array<[number, number]>;
  role: "pick" | "note" | "zone" | "field" | "aim";
  ghost: number | null;
  grip: Grip | null;
  sends: Array<string>;
  plane: [[number, number], number] | null;
  sling: Sling | null;
  takesDrops: boolean;
  slide: "" | "picks" | "resumes";
  draggable: boolean;
  key: string;
}
export interface TesterState {
  relaunch: string;
  blank: Fields;
  starters: Array<Fields>;
  longestName: number;
  level: Field;
}
export interface Today {
  years: Array<string>;
  objectives: Array<string>;
  menu: Array<[string, string]>;
  seed: number;
  seconds: number;
  problem: string;
  slides: Array<Array<Slide>>;
}
export interface Told {
  matches: number;
  winners: Array<[string, number]>;
  lengths: Array<[string, number]>;
  findings: Array<[string, string]>;
}
export interface Trials {
  results: Array<number>;
}
export interface Variable {
  name: string;
  label: string;
  value: string;
  menu: Array<[string, string]>;
  switch: boolean;
  multiline: boolean;
  help: string;
  dress: boolean;
  locked: boolean;
  usual: string;
}
export interface Variables {
  settings: Array<Variable>;
  picture: string;
  alone: boolean;
}
export interface Variant {
  picture: string;
  query: string;
  notebook: string;
}
export interface VariantsState {
  relaunch: string;
  games: Array<[string, string]>;
  level: Field;
}
export interface WallState {
  link: string;
  pupils: number;
  places: number;
  pause: string | null;
  timer: number | null;
}
export interface Weeks {
  name: string;
  menu: Array<[string, string]>;
  weeks: Array<Array<Planned>>;
}
export interface WordOffer {
  lengths: string;
  in_use: Array<string>;
}
export interface WordReport {
  text: string;
  kept: Array<string>;
  kept_title: string;
  left_out: Array<string>;
  left_out_title: string;
}
export interface Worked {
  page: SheetPage;
  options: Record<string, unknown>;
  names: Array<string>;
}
export interface WriterState {
  relaunch: string;
  blank: Fields;
  starters: Array<Fields>;
  longestName: number;
  sections: Array<string>;
  longest: number;
}
