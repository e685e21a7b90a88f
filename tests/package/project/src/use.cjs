// What every host runs, however it loaded the two entries. The key and the signature are those of RFC 6979, A.1.
module.exports = function use({ curve, CurveError, parseInteger }, { generateKey, importKey, privateKey, publicKey }) {
  const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const E = curve("sect163k1");
  const d = parseInteger("0x09A4D6792295A7F730FC3F2B49CBC0F62E862272F").value;
  const pem = privateKey(E, d).export("pem");
  const key = importKey(Uint8Array.from(pem, (character) => character.charCodeAt(0)));
  const peer = generateKey(E);
  const utf8 = Uint8Array.of(0xcf, 0x84, 0xf0, 0x9f, 0x94, 0x91, 0xef, 0xbf, 0xbd);
  let refusal;
  try {
    importKey("no key");
  } catch (error) {
    refusal = error;
  }
  return {
    x: E.G.multiply(d).x.toString(16),
    signature: hex(key.sign("sample", { format: "p1363", lowS: false })),
    verifies: publicKey(E.G.multiplyUnsafe(d)).verify(utf8, key.sign("τ🔑\ud800")),
    agrees: hex(key.sharedSecret(peer.publicKey)) === hex(peer.sharedSecret(key.publicKey)),
    oneLibrary: refusal instanceof CurveError && key.curve === E,
  };
};
