declare module "virtual:core-base64" {
  /** `core.wasm`, embedded by `wasm/plugin.ts`. */
  const base64: string;
  export default base64;
}
