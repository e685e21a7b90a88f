import { createContext, type ReactNode, useContext, useEffect, useState } from "react";

export interface TextFormat {
  readonly label: string;
  /** How the file's name ends, as in "digits.tex". */
  readonly ending: string;
  readonly type: string;
  readonly write: () => string;
}

/** Something that the export menu registry as text, in one or more formats. */
export interface TextExport {
  readonly title: string;
  readonly formats: readonly TextFormat[];
}

const Registry = createContext(new Set<TextExport>());

/** Collects the text exports registered within it, for the `ExportMenu` within it. */
export function ExportScope({ children }: { children: ReactNode }) {
  const [registry] = useState(() => new Set<TextExport>());
  return <Registry value={registry}>{children}</Registry>;
}

export const useTextExports = (): ReadonlySet<TextExport> => useContext(Registry);

/** Lists `entry` in the nearest export menu. Nothing is written, or rendered again, until the visitor asks. */
export function useTextExport(entry: TextExport | undefined): void {
  const registry = useContext(Registry);
  useEffect(() => {
    if (!entry) return undefined;
    registry.add(entry);
    return () => void registry.delete(entry);
  }, [registry, entry]);
}
