import type { MethodKind, Timing } from "scalarscope";
import type { FieldOperation } from "../cost.ts";

/** What to time. Curves are named by their text in a link. */
export interface Plan {
  readonly curves: readonly string[];
  /** Methods of the core and names of peers. Each is timed on those of the curves that have it. */
  readonly entrants: readonly { readonly name: string; readonly w?: number | undefined }[];
  /** One scalar to time again and again; by default, random ones as long as the field. */
  readonly k?: string | undefined;
  /** By default all curves get the same scalars: k as the first reads it, or as long as the smallest field. */
  readonly ownScalars?: boolean;
  readonly rounds: number;
}

/** A way of multiplying on one curve. */
export interface Entrant {
  readonly name: string;
  readonly label: string;
  readonly w?: number | undefined;
  readonly kind: MethodKind;
  /** For a peer, what its makers claim. */
  readonly timing: Timing;
  /** The mean field operations in a call, where the core can count them. */
  readonly counts?: Readonly<Record<FieldOperation, number>>;
}

export interface Series {
  /** Milliseconds a call: one batch from each round, so that equal indices were measured moments apart. */
  readonly times: readonly number[];
  /** The share of the median round that went to interruptions. */
  readonly lost: number;
}

export interface Samples extends Series {
  /** Calls in the latest batch. */
  calls: number;
  /** The times before the drift in the machine's speed was divided out. */
  readonly raw: readonly number[];
}

export interface CurveReport {
  readonly curve: string;
  /** The length of every scalar. */
  readonly bits: number;
  readonly entrants: readonly (Entrant & Samples)[];
  readonly field: Readonly<Record<FieldOperation, Samples>>;
}

export interface Report {
  readonly curves: readonly CurveReport[];
  /** The smallest step of the clock, in milliseconds. */
  readonly resolution: number;
  /** When the run began, in ISO 8601. */
  readonly date: string;
}
