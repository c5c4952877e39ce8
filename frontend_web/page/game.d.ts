// The module that wasm-bindgen writes for each game, from src/exports.rs and src/player.rs, and the news
// of src/news.rs.

export default function init(options: { module_or_path: BufferSource }): Promise<{
  start_game(argc: number, argv: number): number;
}>;
export function expect(path: string): void;
export function supply(path: string, bytes: Uint8Array): void;
export function take_missed(): string[];
export function take_player(): Player | undefined;
export function failure(): string | undefined;

// Only the editor's build has these, from src/editing.rs.
export function examples(): string;
export function is_modified(player: Player): boolean;
export function unsaved_work(player: Player): string[];
export function recover(player: Player, text: string): void;
export function file_changed(player: Player, path: string): void;

export class OpenFiles {
  constructor(withExamples: boolean);
  add(path: string, bytes: Uint8Array): void;
  open(path: string, isNew: boolean): OpenLayout;
  free(): void;
}

export interface OpenLayout {
  show(player: Player): void;
  free(): void;
}

export interface Player {
  about(): string;
  use_webgl(context: WebGL2RenderingContext): void;
  use_software(context: CanvasRenderingContext2D): void;
  resize(width: number, height: number, pixelRatio: number): Float32Array;
  frame(millis: number): string | undefined;
  status(): string;
  receive(isLast: boolean): void;
  is_waiting(): boolean;
  sound(name: string): Uint8Array<ArrayBuffer> | undefined;
  press(name: string, isDown: boolean): boolean;
  label(name: string, label: string): void;
  plug_pad(pad: number, vendor: number): void;
  unplug_pad(pad: number): void;
  pad_button(pad: number, button: number, push: number): void;
  pad_stick(pad: number, isLeft: boolean, x: number, y: number): void;
  text(text: string): void;
  paste(text: string): void;
  point(x: number, y: number): void;
  wheel(notches: number): void;
  blur(): void;
  reduce_motion(isOn: boolean): void;
  use_network(serve: (request: Uint8Array) => Uint8Array | undefined): void;
  hear_online(notice: Uint8Array): void;
  recording(): Uint8Array<ArrayBuffer> | undefined;
  write_link(file: Uint8Array): string;
  read_link(link: string): Task;
  verify(file: Uint8Array): Task;
  watch(file: Uint8Array): void;
  is_watching(): boolean;
  take_over(): void;
}

export interface Task {
  advance(): Uint8Array | undefined;
  progress(): number;
  free(): void;
}

export interface About {
  title: string;
  isPixelArt: boolean;
  hasReplays: boolean;
}

export interface Sound {
  kind: "effect" | "music";
  path: string;
  volume: number;
  pan: number;
  pitch: number;
  bus: string;
  /** In milliseconds. */
  fade: number;
}

export interface Rumble {
  kind: "rumble";
  /** With none, every pad. */
  pad: number | null;
  strong: number;
  weak: number;
  /** In milliseconds. */
  duration: number;
}

/** Keys and mouse buttons are given by name. */
export interface Pad {
  /** Up, down, left and right. */
  stick: (string | null)[];
  buttons: [label: string, key: string][];
  pause: string | null;
}

export type Control = {
  label: string;
  rect: [x: number, y: number, width: number, height: number];
  isFocused: boolean;
  isEnabled: boolean;
} & (
  | { role: "text" | "img" | "button"; value: null }
  | { role: "checkbox"; value: boolean }
  | { role: "slider" | "meter"; value: [least: number, now: number, greatest: number] }
  | { role: "choice" | "field" | "lines"; value: string }
);

export type News =
  | Sound
  | Rumble
  | { kind: "stopMusic"; fade: number }
  | { kind: "volume"; bus: string; volume: number }
  | { kind: "copy"; text: string }
  | { kind: "notice" | "download"; text: string }
  | { kind: "fullscreen"; isOn: boolean }
  | { kind: "pad"; pad: Pad | null }
  | { kind: "controls"; controls: Control[] }
  | { kind: "missed"; paths: string[] }
  | { kind: "paste" }
  | { kind: "share" | "online" | "ended" };
