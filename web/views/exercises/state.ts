import { randomFrom } from "../../model/input/scalar.ts";
import { flag, InputError, integerIn, oneOf, type Read } from "../../model/query.ts";
import type { Answer } from "./answers.ts";
import { combExercise } from "./comb.tsx";
import type { Exercise, Level } from "./exercise.tsx";
import { keyExercise } from "./key.tsx";
import { recodeExercise } from "./recode.tsx";
import { walkExercise } from "./walk.tsx";

const MOST_SEED_LENGTH = 40;

export const KINDS = {
  recode: { name: "Recode a scalar", pose: recodeExercise },
  walk: { name: "Finish a walk", pose: walkExercise },
  comb: { name: "Fill a comb column", pose: combExercise },
  key: { name: "Read a key", pose: keyExercise },
};
export type Kind = keyof typeof KINDS;
export const kinds = Object.keys(KINDS) as Kind[];

/** Reads a seed. It is copied by hand from a worksheet or a board, so case and spacing do not count. */
export function readSeed(text: string): string {
  const seed = text.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();
  if (seed === "") throw new InputError("Any word or number will do, such as a student’s name.");
  if (seed.length > MOST_SEED_LENGTH) throw new InputError(`A seed has ${MOST_SEED_LENGTH} characters at most.`);
  return seed;
}

/** The problem of a seed. Links and printed worksheets depend on it, so the order of the random draws must not change. */
export const pose = (kind: Kind, level: Level, seed: string): Exercise =>
  KINDS[kind].pose(level, randomFrom(`${kind} ${level} ${seed}`));

export function readState(read: Read) {
  return {
    kind: read("kind", "recode", oneOf(kinds)),
    level: read("level", "1", integerIn(1, 3)) as Level,
    seed: read("seed", "1", readSeed),
    answer: [read("answer", "", String), read("also", "", String)] as Answer,
    solved: read("solution", "0", flag),
    sheet: read("sheet", "0", flag),
  };
}

export type State = ReturnType<typeof readState>;
