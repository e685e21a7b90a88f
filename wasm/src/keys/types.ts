/** A `Uint8Array` that WebCrypto's types accept, written so that TypeScript before 5.7 reads it too. */
export type Bytes = ReturnType<typeof Uint8Array.of>;

/** Bytes, or a string, which is signed as UTF-8. */
export type Message = Uint8Array | ArrayBuffer | string;

export type HashName = "sha1" | "sha224" | "sha256" | "sha384" | "sha512";

export interface SignatureOptions {
  /** By default the hash of a JWK's `alg`, or else `"sha256"`. WebCrypto's spelling works too. */
  readonly hash?: HashName | `SHA-${1 | 224 | 256 | 384 | 512}` | undefined;
  /** `"der"`, as OpenSSL writes it and the default; or `"p1363"`, r‖s at fixed width, as WebCrypto does. */
  readonly format?: "der" | "p1363" | "ieee-p1363" | undefined;
  /** Whether s is the lower of s and n - s. By default `sign` makes it so, and `verify` accepts both. */
  readonly lowS?: boolean | undefined;
}

export interface SharedSecretOptions {
  /** Multiplies by the cofactor too, as NIST's ECC CDH does. It changes the secret on binary curves only. */
  readonly cofactor?: boolean | undefined;
}

/** What a key is for, in the members of a JWK. */
export type KeyUsage = { alg?: string; use?: string; key_ops?: string[] };

/** A JSON Web Key, as in RFC 7518. */
export type Jwk = { kty: "EC"; crv: string; x: string; y: string; d?: string } & KeyUsage;

/** The text or bytes of a key's file, or a JWK. */
export type KeyData = string | Uint8Array | ArrayBuffer | object;
