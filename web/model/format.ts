import type { Field } from "scalarscope";

/** With a true minus sign. */
export const signed = (value: number | bigint): string => String(value).replace("-", "−");

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

export const bitLength = (value: bigint): number => (value === 0n ? 0 : magnitude(value).toString(2).length);

/** `text` cut to `most` characters by leaving out its middle. */
export function shorten(text: string, most = 15): string {
  if (text.length <= most) return text;
  const kept = Math.floor((most - 1) / 2);
  return `${text.slice(0, kept)}…${text.slice(-kept)}`;
}

export const fieldBits = (field: Field): number => (field.kind === "prime" ? bitLength(field.p) : field.m);

/** Decimal in a small prime field; otherwise hex at the field's full width, as OpenSSL and SEC 1 have it. */
export function elementText(value: bigint, field: Field): string {
  const bits = fieldBits(field);
  if (field.kind === "prime" && bits <= 32) return String(value);
  return `0x${value.toString(16).padStart(2 * Math.ceil(bits / 8), "0")}`;
}

/** Grouped by thousands, with a fixed number of decimals. `Intl` would cost the first figure 25 ms to start. */
export function decimal(value: number, places = 0): string {
  const text = value.toFixed(places).replace(/(?<![.\d])\d{4,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
  return text.replace("-", "−").replace("Infinity", "∞");
}

/** Three significant digits, written out: 2.60, 7,540. `toPrecision` alone would give 7.54e+3. */
function significant(value: number): string {
  if (!Number.isFinite(value)) return decimal(value);
  const rounded = value.toExponential(2);
  const exponent = Number(rounded.split("e")[1]);
  return decimal(Number(rounded), Math.max(0, 2 - exponent));
}

export const ratioText = (ratio: number): string => `${significant(ratio)}×`;

export const plural = (count: number, noun: string): string => `${decimal(count)} ${noun}${count === 1 ? "" : "s"}`;

const UNITS = [
  ["s", 1e3],
  ["ms", 1],
  ["µs", 1e-3],
  ["ns", 1e-6],
] as const;

/** Three significant digits, in the unit that suits. */
export function duration(milliseconds: number): string {
  const rounded = Number(milliseconds.toPrecision(3));
  const [unit, size] = UNITS.find(([, least]) => rounded >= least) ?? UNITS[3];
  return `${significant(rounded / size)}\u00a0${unit}`;
}

/** A count in full, or, with `$mathematics$`, the power of ten that it reaches. */
export const roughly = (count: bigint): string =>
  count < 10n ** 9n ? decimal(Number(count)) : `some $10^{${String(count).length - 1}}$`;
