// Every way to start the core, in a process that has too little address space for it.
import { readFileSync } from "node:fs";
import { curve, init } from "scalarscope";

const outcome = (start) =>
  Promise.resolve()
    .then(start)
    .then(
      () => "started",
      ({ code, message }) => ({ code, message }),
    );
const module = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve("scalarscope/core.wasm"))));

const first = await outcome(() => curve("P-256").G.multiply(703n));
const later = await outcome(() => init());
const given = await outcome(() => init(module));
console.log(JSON.stringify({ first, later, given }));
