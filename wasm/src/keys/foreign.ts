// What people take for an elliptic-curve key, or hope that it works as one. Each is named, with the way out.
import { CurveError } from "../errors.ts";
import { KEY_CURVES } from "./suite.ts";

const REMEDIES = {
  "an encrypted private key": "Decrypt it first: openssl pkey -in encrypted.pem -out key.pem",
  "a certificate, not a key": "Take its public key: openssl x509 -in certificate.pem -pubkey -noout",
  "a certificate request, not a key": "Take its public key: openssl req -in request.pem -pubkey -noout",
  "a PKCS #12 file": "Take its key: openssl pkcs12 -in file.p12 -nocerts -nodes",
  "an OpenSSH private key": "Convert a copy of it: ssh-keygen -p -N '' -m PKCS8 -f copy",
  "an OpenSSH public key": "Convert it: ssh-keygen -e -m PKCS8 -f key.pub",
  "a curve's parameters, with no key": "Make a key on that curve with generateKey, or openssl ecparam -genkey",
  "a signature, or a short RSA key": "Pass an elliptic-curve key, and give signatures to its verify",
  "a bare point or scalar, which names no curve": "Use publicKey(curve(name).decode(point)) or privateKey(name, d)",
} as const;

export const notAKey = (kind: keyof typeof REMEDIES): CurveError =>
  new CurveError("invalid-key", `This is ${kind}. ${REMEDIES[kind]}`);

const ALGORITHMS: Readonly<Record<string, string>> = {
  "1.2.840.113549.1.1.1": "an RSA",
  "1.2.840.113549.1.1.10": "an RSA-PSS",
  "1.2.840.10040.4.1": "a DSA",
  "1.2.840.113549.1.3.1": "a finite-field Diffie-Hellman",
  "1.2.840.10046.2.1": "a finite-field Diffie-Hellman",
  "1.3.101.110": "an X25519",
  "1.3.101.111": "an X448",
  "1.3.101.112": "an Ed25519",
  "1.3.101.113": "an Ed448",
};

/** `kind` has its article, as in "an RSA". */
export const otherKind = (kind: string): CurveError =>
  new CurveError("invalid-key", `This is ${kind} key, which cannot be used here. ${KEY_CURVES}`);

export const otherAlgorithm = (oid: string): CurveError => otherKind(ALGORITHMS[oid] ?? `an unknown (OID ${oid})`);

/** The curves of SEC 2 that NIST did not adopt, by the last arc of 1.3.132.0. */
// biome-ignore format: a table
const SEC_CURVES: Readonly<Record<string, string>> = {
  2: "sect163r1", 3: "sect239k1", 4: "sect113r1", 5: "sect113r2", 6: "secp112r1", 7: "secp112r2", 8: "secp160r1",
  9: "secp160k1", 10: "secp256k1", 22: "sect131r1", 23: "sect131r2", 24: "sect193r1", 25: "sect193r2",
  28: "secp128r1", 29: "secp128r2", 30: "secp160r2", 31: "secp192k1", 32: "secp224k1",
};
const BRAINPOOL_BITS = [160, 192, 224, 256, 320, 384, 512];

function curveName(oid: string): string | undefined {
  const split = oid.lastIndexOf(".");
  const [branch, arc] = [oid.slice(0, split), Number(oid.slice(split + 1))];
  if (branch === "1.3.132.0") return SEC_CURVES[arc];
  const bits = branch === "1.3.36.3.3.2.8.1.1" && BRAINPOOL_BITS[(arc - 1) >> 1];
  if (bits) return `brainpoolP${bits}${arc % 2 ? "r" : "t"}1`;
  return oid === "1.2.156.10197.1.301" ? "SM2" : undefined;
}

export const otherCurve = (curve: string): CurveError =>
  new CurveError("unknown-curve", `The key is on ${curve}, which is not supported. ${KEY_CURVES}`);

export const otherNamedCurve = (oid: string): CurveError => otherCurve(`${curveName(oid) ?? "a curve"} (OID ${oid})`);
