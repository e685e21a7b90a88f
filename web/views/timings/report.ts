import type { MethodKind, Timing } from "scalarscope";
import type { FieldOperation } from "../../run/cost.ts";

/** What to time. Curves are named by their text in a link. */
export interface Plan {
  readonly curves: readonly string[];
  /** Methods of the core and names of peers. Each is timed on those of the curves that have it. */
  readonly entrants: readonly { readonly name: string; readonly w?: number | undefined }[];
  /** One scalar to time again and again; by default, random ones of the curve's full size. */
  readonly k?: string | undefined;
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

export interface Samples {
  /** Calls in each batch. */
  calls: number;
  /** Milliseconds a call: one batch from each round, so that equal indices were measured moments apart. */
  readonly times: number[];
}

export interface CurveReport {
  readonly curve: string;
  readonly entrants: readonly (Entrant & Samples)[];
  readonly field: Readonly<Record<FieldOperation, Samples>>;
}

export interface Report {
  readonly curves: readonly CurveReport[];
  /** The smallest step of the clock, in milliseconds. */
  readonly resolution: number;
}
