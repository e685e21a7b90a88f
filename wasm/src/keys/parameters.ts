// Reads the curve of a key: ECDomainParameters of SEC 1, appendix C.2.
import { MAX_FIELD_BITS } from "../binding/generated.ts";
import { bytesToInteger } from "../bytes.ts";
import { internalsOf } from "../curves/internals.ts";
import { unlessRefused } from "../errors.ts";
import { type Reader, readWhole, refuseDer, TAG } from "./der.ts";
import { type Domain, domains, readSec1Point } from "./domain.ts";
import { curveOidError, otherCurveError } from "./refusals.ts";

const PRIME_FIELD = "1.2.840.10045.1.1";
const BINARY_FIELD = "1.2.840.10045.1.2";
const TRINOMIAL = `${BINARY_FIELD}.3.2`;
const PENTANOMIAL = `${BINARY_FIELD}.3.3`;

/** Reads a FieldID. Undefined for a field that no known curve has, such as one in a normal basis. */
function readField(field: Reader): { binary: boolean; modulus: bigint } | undefined {
  const kind = field.oid();
  if (kind === PRIME_FIELD) return { binary: false, modulus: field.integer() };
  if (kind !== BINARY_FIELD) return undefined;
  const description = field.sequence();
  const exponents = [0n, description.integer()];
  const basis = description.oid();
  if (basis !== TRINOMIAL && basis !== PENTANOMIAL) return undefined;
  const middle = basis === TRINOMIAL ? description : description.sequence();
  while (middle.tag !== undefined) exponents.push(middle.integer());
  description.end();
  if (exponents.some((exponent) => exponent > MAX_FIELD_BITS)) return undefined;
  return { binary: true, modulus: exponents.reduce((poly, exponent) => poly ^ (1n << exponent), 0n) };
}

/**
 * The NIST curve that has these explicit parameters. All must match, G too: whoever may choose G can pose as the owner
 * of any public key.
 */
function readExplicit(parameters: Reader): Domain | undefined {
  parameters.take(TAG.integer); // the version
  const fieldId = parameters.sequence();
  const field = readField(fieldId);
  if (!field) return undefined;
  const equation = parameters.sequence();
  const [a, b] = [equation.take(TAG.octets), equation.take(TAG.octets)].map(bytesToInteger);
  const base = parameters.take(TAG.octets);
  const n = parameters.integer();
  const h = parameters.tag === TAG.integer ? parameters.integer() : undefined;
  equation.optional(TAG.bits); // the seed
  parameters.optional(TAG.sequence); // the hash that made the curve from it
  for (const part of [fieldId, equation, parameters]) part.end();
  return domains().find(({ curve }) => {
    const { spec } = internalsOf(curve);
    const sameField = spec.binary === field.binary && spec.modulus === field.modulus;
    return (
      sameField &&
      curve.parameters.a === a &&
      curve.parameters.b === b &&
      spec.n === n &&
      spec.h === (h ?? spec.h) &&
      unlessRefused(() => readSec1Point(curve, base).equals(curve.G))
    );
  });
}

/** A curve by its identifier, or by its parameters. */
export function readParameters(bytes: Uint8Array): Domain {
  if (bytes[0] === TAG.oid) {
    const oid = readWhole(bytes, (reader) => reader.oid());
    const named = domains().find(({ oids }) => oids.includes(oid));
    if (!named) throw curveOidError(oid);
    return named;
  }
  if (bytes[0] !== TAG.sequence) refuseDer("names no curve");
  const explicit = readExplicit(readWhole(bytes, (reader) => reader.sequence()));
  if (!explicit) throw otherCurveError("an unknown curve with explicit parameters");
  return explicit;
}
