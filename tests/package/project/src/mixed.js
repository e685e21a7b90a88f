// An application that imports the package, with a dependency that requires it.
import { createRequire } from "node:module";
import * as library from "scalarscope";
import use from "./use.cjs";

console.log(JSON.stringify(use(library, createRequire(import.meta.url)("scalarscope/keys"))));
