import { curve } from "scalarscope";
import { type HashName, privateKey, publicKey } from "scalarscope/keys";
import { expect, test } from "vitest";
import { expectError, nistNames } from "../support/curves.ts";
import { describeWithVectors, nistSections } from "../support/shared.ts";
import { bytesOf, fieldBytes, hex, orderBytes } from "./support.ts";

type Case = Record<string, string>;
const integer = (text: string | undefined): bigint => BigInt(`0x${text}`);

/** A test for each section of a file, which must cover every curve. */
function eachCase(file: string, firstKey: string, check: (given: Case, name: string, hash: HashName) => void): void {
  const sections = nistSections(file, firstKey) as { header: string; cases: Case[] }[];
  test(`${file} covers every curve`, () => {
    expect(new Set(sections.map(({ header }) => header.split(",")[0]))).toEqual(new Set(nistNames));
  });
  test.each(sections)(`${file} $header`, ({ header, cases }) => {
    const [name = "", hash = ""] = header.split(",");
    expect(cases.length).toBeGreaterThanOrEqual(10);
    for (const given of cases) check(given, name, hash.replace("SHA-", "sha") as HashName);
  });
}

describeWithVectors("NIST's vectors, through keys", () => {
  eachCase("KeyPair.rsp", "d", ({ d, Qx, Qy }, name) => {
    const { point } = privateKey(name, integer(d)).publicKey;
    expect([point.x, point.y]).toEqual([integer(Qx), integer(Qy)]);
  });

  eachCase("PKV.rsp", "Qx", ({ Qx, Qy, Result = "" }, name) => {
    const validate = () => publicKey(curve(name).point(integer(Qx), integer(Qy)));
    if (Result.startsWith("P")) expect(validate().point.x).toBe(integer(Qx));
    else expectError(validate, "invalid-point", Result.includes("range") ? /out of range/ : /not on/);
  });

  eachCase("KAS_ECC_CDH_PrimitiveTest.txt", "COUNT", ({ QCAVSx, QCAVSy, dIUT, QIUTx, QIUTy, ZIUT }, name) => {
    const E = curve(name);
    const key = privateKey(E, integer(dIUT));
    const secret = key.sharedSecret(publicKey(E.point(integer(QCAVSx), integer(QCAVSy))), { cofactor: true });
    expect(key.publicKey.point.coordinates).toEqual([integer(QIUTx), integer(QIUTy), 1n]);
    expect(hex(secret)).toBe(hex(bytesOf(integer(ZIUT), fieldBytes(E))));
  });

  eachCase("SigVer.rsp", "Msg", ({ Msg = "", Qx, Qy, R, S, Result = "" }, name, hash) => {
    const E = curve(name);
    const signature = Buffer.concat([R, S].map((half) => bytesOf(integer(half), orderBytes(E))));
    const key = publicKey(E.point(integer(Qx), integer(Qy)));
    expect(key.verify(Buffer.from(Msg, "hex"), signature, { hash, format: "p1363" })).toBe(Result.startsWith("P"));
  });
});
