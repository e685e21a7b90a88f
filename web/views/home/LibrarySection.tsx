import { memo } from "react";
import { curve, curveNames, recode } from "scalarscope";
import { shorten } from "../../model/format.ts";
import { Section } from "../../ui/page/Section.tsx";
import { CopyButton } from "../../ui/text/LongNumber.tsx";

/** Each line of the example, with what the library answers to it here. */
function example(): { code: string; answer?: string }[] {
  const P = curve("K-233").G;
  const hex = (text: string) => `"${shorten(text, 17)}"`;
  return [
    { code: 'import { curve, recode } from "scalarscope";' },
    { code: 'const P = curve("K-233").G;' },
    { code: "P.multiply(703n).toHex();", answer: hex(P.multiply(703n).toHex()) },
    {
      code: 'P.multiplyUnsafe(703n, { method: "tnaf" }).toHex();',
      answer: hex(P.multiplyUnsafe(703n, { method: "tnaf" }).toHex()),
    },
    { code: 'recode(703n, { method: "hbtns" }).bases;', answer: `[${recode(703n, { method: "hbtns" }).bases}]` },
  ];
}

export const LibrarySection = memo(function LibrarySection() {
  const lines = example();
  return (
    <Section
      title="The same core is a library"
      prose={
        <p>
          Nothing here is a recording. A core written in C and compiled to WebAssembly does the arithmetic as you watch,
          and no request leaves the page. It is also a package for Node and the browser, with {curveNames.length} curves
          built in and room for your own.
        </p>
      }
    >
      <div className="card snippet">
        {lines.map(({ code, answer }) => (
          <p key={code}>
            <code>{code}</code> {answer && <code className="muted">{`// ${answer}`}</code>}
          </p>
        ))}
        <CopyButton text={lines.map(({ code }) => `${code}\n`).join("")}>Copy</CopyButton>
      </div>
    </Section>
  );
});
