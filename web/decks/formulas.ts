/**
 * Cuts text into words, at even places, and `$formulas$` or `$$formulas$$`, at odd ones. As in Pandoc, single signs
 * must hug a formula and no digit may follow it, which leaves "$5 or $10" alone. A formula in double signs is a line
 * by itself, so the line breaks around it count as part of it.
 */
export const splitFormulas = (text: string): string[] =>
  text.split(/(\n?\$\$[^$]+\$\$\n?|\$(?!\s)[^$\n]+(?<!\s)\$(?!\d))/);
