// Usage: node call.mjs MODULE FUNCTION, with a JSON list of texts on standard input.
// Prints what the function gives for each: {"value": ...}, or {"fault": its Error's message}.
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [module, name] = process.argv.slice(2);
const call = (await import(pathToFileURL(module)))[name];
const results = [];
for (const text of await json(process.stdin)) {
  try {
    results.push({ value: (await call(text)) ?? null });
  } catch (error) {
    results.push({ fault: error.message });
  }
}
console.log(
  JSON.stringify(results, (_, value) => (value instanceof Uint8Array ? [...value] : value)),
);
