/** Words with `$mathematics$` inside an SVG `<text>`: letters in italic, and `^2` or `^{163}` raised. */
export function SvgMath({ children }: { children: string }) {
  const pieces = children.split("$").flatMap((part, index) => {
    if (index % 2 === 0) return [{ text: part, className: undefined }];
    return (part.replaceAll("-", "−").match(/\^\{\d+\}|\^\d|[a-z]+|[^a-z^]+/gi) ?? []).map((token) => ({
      text: token.replace(/[\^{}]/g, ""),
      className: token.startsWith("^") ? "raised" : /[a-z]/i.test(token) ? "letter" : "upright",
    }));
  });
  return pieces.map(({ text, className }, index) => {
    // A shift of the baseline lasts, so the piece after an exponent must undo it.
    const dy = className === "raised" ? "-0.5em" : pieces[index - 1]?.className === "raised" ? "0.35em" : undefined;
    // An italic capital leans over the space that follows it.
    const dx = text.startsWith(" ") && pieces[index - 1]?.className === "letter" ? "0.13em" : undefined;
    const key = `${index}`;
    return (
      text && (
        <tspan key={key} {...{ className, dx, dy }}>
          {text}
        </tspan>
      )
    );
  });
}
