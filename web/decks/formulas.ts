/**
 * Cuts text into words, at even places, and `$formulas$`, at odd ones. As in Pandoc, the signs must hug a formula
 * and no digit may follow it, which leaves "$5 or $10" alone.
 */
export const splitFormulas = (text: string): string[] => text.split(/(\$(?!\s)[^$\n]+(?<!\s)\$(?!\d))/);
