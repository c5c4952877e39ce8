// The module that wasm-bindgen writes from online/src/lib.rs.

export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
export function take_panic(): string | undefined;
export function invitation(role: "host" | "join" | "watch", players: number): Uint8Array;
export function failure(cause: string): Uint8Array;

export class Line {
  serve(request: Uint8Array, millis: number): Uint8Array | undefined;
  stage(): "offline" | "desynced" | "playing" | "hosting" | "joining" | "waiting";
  enter(url: string, ice: string[], user?: string, credential?: string): void;
  free(): void;
}
