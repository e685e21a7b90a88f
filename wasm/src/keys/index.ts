export { type ImportOptions, importKey } from "./import.ts";
export { generateKey, type Key, type PrivateKey, type PublicKey, privateKey, publicKey } from "./key.ts";
export type * from "./types.ts";
