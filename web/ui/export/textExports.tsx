import { createContext, type ReactNode, useContext, useEffect, useState } from "react";

export interface TextFormat {
  readonly label: string;
  /** How the file's name ends, as in "digits.tex". */
  readonly ending: string;
  readonly type: string;
  readonly write: () => string;
}

/** Something that a figure can give as text. */
export interface TextExport {
  readonly title: string;
  readonly formats: readonly TextFormat[];
}

const Offers = createContext(new Set<TextExport>());

/** Gathers the offers made within it, for the `ExportMenu` within it. */
export function ExportScope({ children }: { children: ReactNode }) {
  const [offers] = useState(() => new Set<TextExport>());
  return <Offers value={offers}>{children}</Offers>;
}

export const useTextExports = (): ReadonlySet<TextExport> => useContext(Offers);

/** Lists `offer` in the nearest export menu. Nothing is written, or rendered again, until the visitor asks. */
export function useTextExport(offer: TextExport | undefined): void {
  const offers = useContext(Offers);
  useEffect(() => {
    if (!offer) return undefined;
    offers.add(offer);
    return () => void offers.delete(offer);
  }, [offers, offer]);
}
