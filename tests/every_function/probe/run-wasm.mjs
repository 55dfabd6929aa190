// Prints the report of the WebAssembly build that is named on the command line.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
/** @type {number} */
const address = instance.exports.report();
/** @type {Uint8Array} */
const bytes = new Uint8Array(instance.exports.memory.buffer, address);
process.stdout.write(bytes.subarray(0, bytes.indexOf(0)));
