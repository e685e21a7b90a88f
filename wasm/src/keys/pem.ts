// PEM (RFC 7468), as it arrives through mail, chat, source code and environment variables.
import { CurveError, quoted, unlessRefused } from "../errors.ts";
import { fromBase64, toBase64 } from "./charset.ts";
import { type KeyParts, readDer } from "./containers.ts";
import { notAKey, otherKind } from "./foreign.ts";
import { readParameters } from "./parameters.ts";

interface Block {
  readonly label: string;
  readonly body: string;
}

/** Word processors turn hyphens into dashes, and not into five. Every repeat is bounded, so the search is linear. */
const BOUNDARY = /\p{Pd}{1,6} ?(BEGIN|END)\s{1,80}([A-Z0-9][A-Z0-9\s]{0,80})\p{Pd}{1,6}/gu;

export const isPem = (text: string): boolean => text.search(BOUNDARY) >= 0;

export const writePem = (label: string, der: Uint8Array): string =>
  `-----BEGIN ${label}-----\n${toBase64(der).replace(/.{1,64}/g, "$&\n")}-----END ${label}-----\n`;

function damaged(fault: string): never {
  throw new CurveError("invalid-encoding", `The PEM text ${fault}. Copy the whole of it again.`);
}

function blocksOf(text: string): Block[] {
  const boundaries = [...text.matchAll(BOUNDARY)];
  return boundaries.flatMap((begin, index) => {
    if (begin[1] !== "BEGIN") return [];
    const end = boundaries[index + 1];
    if (end?.[1] !== "END") damaged("is cut short: it has no END line");
    const label = (begin[2] ?? "").trim().replace(/\s+/g, " ");
    return { label, body: text.slice(begin.index + begin[0].length, end.index) };
  });
}

/** Base64 without what was put between its lines: escaped line breaks, the seams of string literals, and margins. */
export function readBase64(body: string): Uint8Array | undefined {
  const lines = body
    .replace(/\\{1,4}[rnt]|<br ?\/?>|&#(?:1[03]|x[AD]);/gi, "\n")
    .replace(/["'`]\s{0,80}\+\s{0,80}["'`]/g, "\n")
    .split(/[\r\n]/);
  // Slashes are digits too, so they open a comment only where the END line has them as well.
  const commented = lines.length > 1 && lines.at(-1)?.trim() === "//";
  const joined = lines.map((line) => (commented ? line.trimStart().replace(/^\/\//, "") : line)).join("");
  return fromBase64(joined.replace(/[\s"'`,\\>#*]/g, ""));
}

const derOf = ({ body }: Block): Uint8Array => readBase64(body) ?? damaged("is not base64 between BEGIN and END");

function readBlock(block: Block, parameters: Block | undefined): KeyParts {
  const { label, body } = block;
  if (label.startsWith("OPENSSH")) throw notAKey("an OpenSSH private key");
  if (label.startsWith("SSH2")) throw otherKind("an SSH2 (RFC 4716)");
  if (label.startsWith("PGP")) throw otherKind("an OpenPGP");
  if (/Proc-Type:\s{0,9}4,\s{0,9}ENCRYPTED/.test(body)) throw notAKey("an encrypted private key");
  // The parameters serve only a key that names no curve itself.
  return readDer(derOf(block), parameters && unlessRefused(() => readParameters(derOf(parameters))));
}

/** A private key and its public key may share a file; a longer list is refused before any of it is read. */
const MAX_KEYS = 4;

/** Every key in the text. Parameters and certificates beside a key are passed over. */
export function readPem(text: string): KeyParts[] {
  const blocks = blocksOf(text);
  const keys = blocks.filter(({ label }) => label.includes("KEY"));
  const parameters = blocks.find(({ label }) => label === "EC PARAMETERS");
  if (keys.length > MAX_KEYS)
    throw new CurveError("invalid-key", `The text has ${keys.length} keys. Pass one of them.`);
  if (keys.length) return keys.map((block) => readBlock(block, parameters));

  const { label } = blocks[0] ?? damaged("is cut short: it has no BEGIN line");
  if (label.endsWith("CERTIFICATE REQUEST")) throw notAKey("a certificate request, not a key");
  if (label.endsWith("CERTIFICATE")) throw notAKey("a certificate, not a key");
  if (parameters) throw notAKey("a curve's parameters, with no key");
  throw new CurveError("invalid-key", `This PEM block is ${quoted(label)}. Pass a PRIVATE KEY or a PUBLIC KEY.`);
}
