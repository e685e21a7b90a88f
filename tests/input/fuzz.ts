import fc from "fast-check";

/** The same cases at every run. FUZZ_SEED and FUZZ_SCALE choose others, and more. */
export const runs = (count: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 703),
  numRuns: count * Number(process.env.FUZZ_SCALE ?? 1),
});

const edits = <Item>(item: fc.Arbitrary<Item>) =>
  fc.array(
    fc.record({
      at: fc.nat(),
      remove: fc.constantFrom(0, 0, 1, 1, 1, 2, 40),
      insert: fc.array(item, { maxLength: 2 }),
    }),
    {
      minLength: 1,
      maxLength: 3,
    },
  );

/** One of the samples with a few items changed, added or lost: damage that gets further into a parser than noise. */
function damaged<Item>(samples: readonly Iterable<Item>[], item: fc.Arbitrary<Item>): fc.Arbitrary<Item[]> {
  return fc.tuple(fc.constantFrom(...samples), edits(item)).map(([sample, changes]) => {
    const items = [...sample];
    for (const { at, remove, insert } of changes) items.splice(at % (items.length + 1), remove, ...insert);
    return items;
  });
}

const byte = fc.oneof(
  fc.nat(255),
  fc.constantFrom(0, 1, 2, 3, 4, 6, 0x30, 0x7f, 0x80, 0x81, 0x82, 0x84, 0xa0, 0xa1, 0xff),
);
const character = fc.oneof(
  fc.constantFrom(..."019abefxnGAM+-*/^=,.:_%&?#\\\"'(){}[] \n\0−\ufeff\ud800"),
  fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
);

export const damagedBytes = (samples: readonly Uint8Array[]) =>
  damaged(samples, byte).map((bytes) => Uint8Array.from(bytes));
export const damagedText = (samples: readonly string[]) => damaged(samples, character).map((text) => text.join(""));
