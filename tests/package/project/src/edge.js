// For a host that hands over a compiled module, and compiles nothing itself.
import * as library from "scalarscope";
import * as keys from "scalarscope/keys";
import use from "./use.cjs";

globalThis.start = library.init;
globalThis.use = () => use(library, keys);
