// Written by `make scripts`, from the presenters of jeux/table and jeux/classe.
export const CANVAS_SIZE = [1360, 1020];
export const LONGEST_NAME = 40;
export const LONGEST_SENTENCE = 240;
export const MOST_PLAYERS = 40;
export const MOST_FILE_BYTES = 1000000;
export const MOST_WORD_BYTES = 100000;
export const PARCEL = "partie";
export const STYLES = ["font", "textAlign", "fillStyle", "strokeStyle", "lineWidth", "lineCap", "lineJoin"];
export const TABLE_PARAMETERS = ["graine", "premier", "position", "table", "level", "indices", "chercher", "defi", "reglages", "annee", "objectif", "apprendre", "lecture", "fruits", "enseignant"];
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
    hand_in: { takes: [details: { file: string }]; reply: null };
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
    hand_in: { takes: [details: { file: string }]; reply: null };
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
    hand_in: { takes: [details: { file: string }]; reply: null };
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
    hand_in: { takes: [details: { file: string }]; reply: null };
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
export interface SharedTablePresenter {
  state: Identity | TableState;
  events: {
    challenges: { takes: []; reply: null };
    climb: { takes: [details: { name: string }]; reply: null };
    configure: { takes: [details: { entries: Record<string, string> }]; reply: null };
    consent: { takes: [details: { agrees: boolean }]; reply: null };
    continue: { takes: []; reply: null };
    ease: { takes: []; reply: null };
    fill: { takes: [details: { level: number }]; reply: null };
    follow: { takes: [details: { kept: unknown }]; reply: null };
    forget: { takes: []; reply: null };
    go: { takes: [details: { played: number }]; reply: null };
    guests: { takes: []; reply: Array<Guest> };
    hello: { takes: [details: { query: string; dashboard: boolean; memory: unknown; resuming: boolean; parcel?: string }]; reply: null };
    hint: { takes: []; reply: null };
    invite: { takes: [details: { name: string }]; reply: string | null };
    ladder: { takes: []; reply: Rungs };
    learn: { takes: []; reply: null };
    lengths: { takes: []; reply: Lengths };
    lesson: { takes: [details: { label: string }]; reply: null };
    moves: { takes: []; reply: MoveList };
    new: { takes: []; reply: null };
    open: { takes: [details: Record<string, never>, bytes: ArrayBuffer]; reply: null };
    pick: { takes: [details: { picks: Array<string>; epoch: number; second?: boolean; carried?: [string, number, number] | null }]; reply: null };
    present: { takes: []; reply: null };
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
export interface NameBadgePresenter {
  state: BadgeState;
  events: {
    ask: { takes: [details: { asking: boolean }]; reply: null };
    decline: { takes: []; reply: null };
    sign: { takes: [details: { pupils: Array<number> }]; reply: null };
    touch: { takes: []; reply: null };
  };
}
export interface ExitTicketPresenter {
  state: TicketView;
  events: {
    answer: { takes: [details: { pupil: number; rank: number; entry: string | Array<string> }]; reply: null };
    begin: { takes: [details: { pupil: number }]; reply: null };
    next: { takes: []; reply: null };
  };
}
export interface ConsolePresenter {
  state: ConsoleState;
  events: {
    begin_again: { takes: []; reply: null };
    end_tickets: { takes: []; reply: null };
    form: { takes: [details: { slug: string; query: string }]; reply: SendingForm };
    helped: { takes: [details: { number: number }]; reply: null };
    hold: { takes: [details: { stays: boolean; tablets: Array<number> | null }]; reply: null };
    invite: { takes: []; reply: PhoneCode };
    judge: { takes: [details: { slug: string; accepts: boolean }]; reply: null };
    lend: { takes: [details: { slug: string; name: string; player: number; to_computer: boolean }]; reply: null };
    miniature: { takes: [details: { number: number }]; reply: string | null };
    pause: { takes: [details: { message: string }]; reply: null };
    picture: { takes: [details: { name: string }]; reply: string | null };
    project: { takes: [details: { tablets: Array<number> }]; reply: null };
    resume: { takes: []; reply: null };
    revoke: { takes: [details: { number: number }]; reply: null };
    send: { takes: [details: { slug: string; query: string; options: Record<string, string>; terms: Record<string, string>; stays: boolean; tablets: Array<number> | null }]; reply: null };
    ticket: { takes: [details: { slug: string; year: string; objective: string; tablets: Array<number> | null }]; reply: null };
    ticket_offer: { takes: [details: { slug: string; tablets: Array<number> | null }]; reply: TicketOffer };
    time: { takes: [details: { minutes: string | null }]; reply: null };
    uninvite: { takes: []; reply: null };
  };
}
export interface WallPresenter {
  state: WallState;
  events: {
  };
}
export interface ForumPagePresenter {
  state: ForumState;
  events: {
    challenge: { takes: [details: { slug: string; level: number }]; reply: null };
    count: { takes: [details: { version: number; stage: "open" | "counted" }]; reply: null };
    draw: { takes: [details: { number: number; start: [number, number]; end: [number, number] }]; reply: null };
    end_vote: { takes: []; reply: null };
    gallery: { takes: [details: { is_shown: boolean; is_grouped: boolean }]; reply: null };
    games: { takes: []; reply: Array<[string, string]> };
    judge: { takes: [details: { version: number }]; reply: null };
    play: { takes: [details: { version: number; move: string }]; reply: null };
    put_up: { takes: [details: { number: number }]; reply: null };
    rub_out: { takes: [details: { number: number }]; reply: null };
    send: { takes: [details: { number: number }]; reply: null };
    solution: { takes: [details: { slug: string; code: string }]; reply: string | null };
    stage: { takes: [details: { is_up: boolean }]; reply: null };
    step: { takes: [details: { number: number; moves: number }]; reply: null };
    study: { takes: [details: { version: number; move: string; step: number }]; reply: null };
    take_down: { takes: [details: { number: number }]; reply: null };
    undo: { takes: [details: { version: number }]; reply: null };
    vote: { takes: [details: { number: number; level: number }]; reply: null };
  };
}
export interface TournamentPagePresenter {
  state: TournamentState;
  events: {
    add: { takes: []; reply: null };
    begin: { takes: [details: { slug: string; options: Record<string, string>; players: string; in_pairs: boolean; boards: string }]; reply: null };
    end: { takes: []; reply: null };
    enter: { takes: [details: { rank: number; players: [number, number]; result: "" | "first" | "draw" | "second" }]; reply: null };
    games: { takes: []; reply: Array<[string, string]> };
    mark: { takes: [details: { player: number; is_absent: boolean }]; reply: null };
    move: { takes: [details: { players: [number, number]; tablet: number | null }]; reply: null };
    next: { takes: [details: { after: number }]; reply: null };
    rank: { takes: [details: { is_shown: boolean }]; reply: null };
    run: { takes: [details: { is_running: boolean }]; reply: null };
    settings: { takes: [details: { slug: string }]; reply: Array<Field> };
  };
}
export interface ResultsPagePresenter {
  state: ResultsState;
  events: {
    csv: { takes: [details: { period: "year" | "day" }]; reply: string };
    end_tickets: { takes: []; reply: null };
    enrol: { takes: [details: { size: string; is_on: boolean }, bytes: ArrayBuffer]; reply: null };
    erase: { takes: [details: { pupil: number }]; reply: null };
    erase_all: { takes: []; reply: null };
    grid: { takes: [details: { period: "year" | "day" }]; reply: Grid };
    print: { takes: [details: { period: "year" | "day" }]; reply: Pdf };
    read: { takes: [details: Record<string, never>, bytes: ArrayBuffer]; reply: Roster };
    rename: { takes: [details: { pupil: number; name: string }]; reply: null };
    souvenir_offer: { takes: []; reply: SouvenirOffer };
    souvenirs: { takes: [details: { sentence: string }]; reply: Pdf };
    ticket: { takes: [details: { slug: string; year: string; objective: string; tablets: Array<number> | null }]; reply: null };
    ticket_offer: { takes: [details: { slug: string; tablets: Array<number> | null }]; reply: TicketOffer };
    turn: { takes: [details: { is_on: boolean }]; reply: null };
  };
}
export interface Asked {
  pupil: number;
  rank: number;
  of: number;
  question: Posed;
  solution: Array<string> | null;
  closed: boolean;
  feedback: string;
  tone: "news" | "refusal" | "hint" | "success" | "fault";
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
  invitation: Invitation | null;
  roll: Roll | null;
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
  pupils: string;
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
  stage: "" | "commun" | "tournoi";
  game: [string, string];
  recording: boolean;
  class_size: number;
  handed: [number, number] | null;
  task: string;
  stays: boolean;
  cards: Array<Card>;
  missed: Array<MissedKind>;
  warnings: Array<string>;
  seatings: Array<Seating>;
  offered: Array<string>;
  inventions: Array<Submission>;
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
  collected: boolean;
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
export interface ForumState {
  link: string;
  pupils: number;
  places: number;
  pause: string | null;
  timer: number | null;
  stage: "" | "commun" | "tournoi";
  game: [string, string];
  panels: Array<Panel>;
  offered: Array<Offered>;
  poll: Poll | null;
  shelves: Array<Shelf> | null;
  grouped: boolean;
  voters: number;
  solutions: number;
}
export interface Grid {
  objectives: Array<string>;
  rows: Array<PupilRow>;
}
export interface Grip {
  origin: [number, number];
  scale: number;
  cover: string;
  inSlot: boolean;
}
export interface Guest {
  name: string;
  picture: string;
}
export interface Identity {
  identity: string;
  offers: Array<"settings" | "print" | "file" | "link" | "relaunch" | "class">;
}
export interface Invitation {
  words: string;
  link: string;
  refusal: string;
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
export interface Mastery {
  level: number;
  words: string;
  grounds: string;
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
export interface Motion {
  move: string;
  words: string;
  votes: number;
  verdict: string;
  badge: string;
}
export interface MoveList {
  moves: Array<string>;
  played: number;
  floor: number;
}
export interface Offered {
  number: number;
  title: string;
  is_new: boolean;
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
  players: [number, number];
  names: [string, string];
  result: "" | "first" | "draw" | "second";
  place: string;
  picture: string;
  lost: boolean;
}
export interface Panel {
  number: number;
  title: string;
  picture: string;
  words: string;
  played: number;
  length: number;
  drawn: boolean;
  sendable: boolean;
  votable: boolean;
  opposable: boolean;
}
export interface Pdf {
  name: string;
  pdf: string;
}
export interface PhoneCode {
  qr: string;
  link: string;
  local: boolean;
}
export interface Pictured {
  width: number;
  height: number;
  targets: Array<Target>;
  ghosts: Array<string>;
  picture: string;
}
export interface Placing {
  player: number;
  rank: number;
  name: string;
  points: number;
  absent: boolean;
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
export interface Poll {
  stage: "open" | "counted" | "judged" | "studied" | "thinking" | "over";
  version: number;
  picture: string;
  status: string;
  message: string;
  motions: Array<Motion>;
  solvable: boolean;
  step: [number, number];
  undo: boolean;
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
export interface Progress {
  title: string;
  rounds: Array<RoundView>;
  standings: Array<Placing>;
  running: boolean;
  shows_ranking: boolean;
  tablets: Array<[number, string]>;
}
export interface PupilRow {
  number: number;
  name: string;
  cells: Array<Mastery | null>;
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
export interface ResultsState {
  link: string;
  pupils: number;
  places: number;
  pause: string | null;
  timer: number | null;
  stage: "" | "commun" | "tournoi";
  game: [string, string];
  recording: boolean;
  class_size: number;
  handed: [number, number] | null;
  edition: number;
  path: string;
  warning: string;
  key: string;
}
export interface Roll {
  size: number;
  here: Array<number>;
  elsewhere: Array<number>;
}
export interface Roster {
  text: string;
  names: Array<string>;
}
export interface RoundView {
  pairings: Array<Pairing>;
  bye: string;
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
export interface Seating {
  slug: string;
  name: string;
  title: string;
  sitters: Array<Sitter>;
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
export interface Shelf {
  title: string;
  groups: Array<Array<Solution>>;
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
export interface Sitter {
  side: string;
  who: string;
  note: string;
  computer: boolean;
  vacant: boolean;
  free: boolean;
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
export interface Solution {
  slug: string;
  code: string;
  finders: string;
  kinship: string;
}
export interface SouvenirOffer {
  pupils: number;
  sentence: string;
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
export interface Submission {
  slug: string;
  title: string;
  who: string;
  accepted: boolean;
}
export interface TableState {
  identity: string;
  offers: Array<"settings" | "print" | "file" | "link" | "relaunch" | "class">;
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
  linkable: boolean;
  together: Together | null;
  memory: Memory | null;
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
  collected: boolean;
  level: Field;
}
export interface TicketOffer {
  games: Array<[string, string]>;
  slug: string;
  years: Array<[string, Array<[string, string]>]>;
  year: string;
  objective: string;
  running: string;
  interrupts: boolean;
}
export interface TicketView {
  stage: "none" | "call" | "question" | "thanks";
  waiting: Array<number>;
  asked: Asked | null;
}
export interface Today {
  years: Array<string>;
  objectives: Array<string>;
  menu: Array<[string, string]>;
  seconds: number;
  problem: string;
  slides: Array<Array<Slide>>;
}
export interface Together {
  kind: "friendly" | "bout" | "vote";
  sitters: Array<Sitter>;
  seated: boolean;
  request: string;
}
export interface Told {
  matches: number;
  winners: Array<[string, number]>;
  lengths: Array<[string, number]>;
  findings: Array<[string, string]>;
}
export interface TournamentState {
  link: string;
  pupils: number;
  places: number;
  pause: string | null;
  timer: number | null;
  stage: "" | "commun" | "tournoi";
  game: [string, string];
  progress: Progress | null;
  class_size: number;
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
  stage: "" | "commun" | "tournoi";
  game: [string, string];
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
  collected: boolean;
  sections: Array<string>;
  longest: number;
}
