// PEM (RFC 7468), as it arrives through mail, chat, URLs, source code and environment variables.
//
// The rule of reading: an escape, a margin or a seam that is understood is undone whole, and what remains must be
// base64 of DER that ends where its length says. A digit lost or gained is then an error, never a shift of the key.

import { base64 } from "@scure/base";
import { CurveError, unlessRefused } from "../errors.ts";
import { fromBase64 } from "../input/text.ts";
import { type KeyParts, readDer } from "./containers.ts";
import { notAKey, otherKind } from "./foreign.ts";
import { readParameters } from "./parameters.ts";

/** The dashes may be a word processor's, or follow PGP's "- ". Every repeat is bounded. */
const BOUNDARY = /(?:- )?\p{Pd}{1,6} ?(BEGIN|END)\s{1,80}([A-Z0-9][A-Z0-9\s]{0,80})\p{Pd}{1,6}/gu;

/** Where one string literal ends and the next begins. */
const SEAM = /["'`](?:\s{0,80}[+,.&]?\s{0,80}["'`]){1,9}/g;

export const writePem = (label: string, der: Uint8Array): string =>
  `-----BEGIN ${label}-----\n${base64.encode(der).replace(/.{1,64}/g, "$&\n")}-----END ${label}-----\n`;

function damaged(fault: string): never {
  throw new CurveError("invalid-encoding", `The PEM text ${fault}. Copy the whole of it again.`);
}

/** A mark of quoting or of a comment is a margin only if it recurs. Slashes are digits too, so END must have them. */
export function readBase64(body: string): Uint8Array | undefined {
  const margins = [">", "#", "*", ";"].filter((mark) => body.indexOf(mark) < body.lastIndexOf(mark));
  const slashes = /[\r\n]\s{0,80}(\/{2,3})[\s"'`]{0,80}$/.exec(body)?.[1];
  const lines = slashes ? body.replace(new RegExp(`^\\s{0,80}${slashes}`, "gm"), "") : body;
  return fromBase64(margins.reduce((text, mark) => text.replaceAll(mark, ""), lines).replace(SEAM, ""));
}

const derOf = (body: string): Uint8Array =>
  (!/[-_]/.test(body) && readBase64(body)) ||
  damaged("is not base64 between BEGIN and END: a character is lost or stray");

function readBlock(label: string, body: string, parameters: string | undefined): KeyParts {
  if (label.startsWith("OPENSSH")) throw notAKey("an OpenSSH private key");
  if (label.startsWith("SSH2")) throw otherKind("an SSH2 (RFC 4716)");
  if (/Proc-Type:\s{0,9}4,\s{0,9}ENCRYPTED/.test(body)) throw notAKey("an encrypted private key");
  // The parameters serve only a key that names no curve itself.
  const key = readDer(derOf(body), parameters ? unlessRefused(() => readParameters(derOf(parameters))) : undefined);
  if (key.d && label.includes("PUBLIC")) throw notAKey("a private key, labelled as a public one");
  return key;
}

/** Every key in a text whose escapes are undone. Other blocks, such as certificates or notes, are passed over. */
export function readPem(text: string): KeyParts[] {
  const lines = [...text.matchAll(BOUNDARY)];
  const blocks = lines.flatMap(({ 0: line, 1: side, 2: words = "", index }, i) => {
    const label = words.replace(/\s+/g, " ").trim();
    const end = lines[i + 1];
    if (side === "BEGIN" && end?.[1] === "END") return { label, body: text.slice(index + line.length, end.index) };
    const isCut = /(PRIVATE|PUBLIC) KEY$/.test(label) && (side === "BEGIN" || lines.length === 1);
    return isCut ? damaged(`is cut short: it has no ${side === "BEGIN" ? "END" : "BEGIN"} line`) : [];
  });
  const keys = blocks.filter(({ label }) => label.endsWith("KEY"));
  const parameters = blocks.find(({ label }) => label === "EC PARAMETERS")?.body;
  return keys.map(({ label, body }) => readBlock(label, body, parameters));
}

/** The first label in a text, if it has any. */
export const pemLabel = (text: string): string | undefined => [...text.matchAll(BOUNDARY)][0]?.[2]?.trim();
