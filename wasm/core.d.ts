/** Where importing a `.wasm` file compiles it, as on Cloudflare Workers: the module to pass to `init`. */
declare const compiled: object;
export default compiled;
