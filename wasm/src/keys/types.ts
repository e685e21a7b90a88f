/** A `Uint8Array` that WebCrypto's types accept, written so that TypeScript before 5.7 reads it too. */
export type Bytes = ReturnType<typeof Uint8Array.of>;

/** Bytes, or a string, which is signed as UTF-8. */
export type Message = Uint8Array | ArrayBuffer | string;

export type HashName = "sha1" | "sha224" | "sha256" | "sha384" | "sha512";

export interface SignatureOptions {
  /** `"sha256"` by default. */
  readonly hash?: HashName | undefined;
  /** `"der"`, as OpenSSL writes it and the default; or `"p1363"`, r‖s at fixed width, as WebCrypto does. */
  readonly format?: "der" | "p1363" | undefined;
}

export interface SharedSecretOptions {
  /** Multiplies by the cofactor too, as NIST's ECC CDH does. It changes the secret on binary curves only. */
  readonly cofactor?: boolean | undefined;
}

/** A JSON Web Key, as in RFC 7518. */
export type Jwk = { kty: "EC"; crv: string; x: string; y: string; d?: string };
