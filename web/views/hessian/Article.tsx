import { memo } from "react";
import type { Point, Step } from "scalarscope";
import { LanesSection } from "./LanesSection.tsx";
import { MapSection } from "./MapSection.tsx";

export interface ArticleProps {
  readonly P: Point;
  readonly method: string;
  readonly steps: readonly Step[];
}

export default memo(function Article({ P, method, steps }: ArticleProps) {
  return (
    <>
      <LanesSection curve={P.curve} {...{ method, steps }} />
      <MapSection P={P} />
    </>
  );
});
