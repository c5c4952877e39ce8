// @ts-check
// Runs the probe's wasm32 build, which imports nothing, and prints the report that it leaves in memory.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const main = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main);
main(0, 0);

const memory = Buffer.from(/** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer);
const heap = /** @type {WebAssembly.Global} */ (instance.exports.__heap_base).value;
const start = memory.indexOf("<report>", heap) + "<report>".length;
process.stdout.write(memory.subarray(start, memory.indexOf("</report>", start)));
