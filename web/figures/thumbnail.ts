// What the views' pictures in the front page's gallery share.
import { createContext } from "react";
import type { MethodResult } from "../model/benchmark/report.ts";
import { bitLength } from "../model/format.ts";

/** Every thumbnail is drawn in a box of this size, and scaled to fit. */
export const WIDTH = 240;
export const HEIGHT = 168;
export const PAD = 14;

const DIGITS_OF_PI = 31415926535897932384626433832795028841971693993751058209749445923078164062862089986n;

/** A scalar of so many bits, with nothing special about it: the top ones of π's digits. */
export const scalarOfLength = (bits: number): bigint => DIGITS_OF_PI >> BigInt(bitLength(DIGITS_OF_PI) - bits);

/** The methods that the front page times. */
export const QUICK_METHODS = ["binary", "naf", "wnaf", "constant-time", "comb"];

/** The front page's own short timing run, as far as it has come. */
export const QuickTimings = createContext<readonly MethodResult[]>([]);
