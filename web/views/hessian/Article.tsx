import { memo } from "react";
import type { Point, Step } from "scalarscope";
import { LanesSection } from "./LanesSection.tsx";
import { MapSection } from "./MapSection.tsx";

interface Props {
  readonly P: Point;
  readonly method: string;
  readonly steps: readonly Step[];
}

export default memo(function Article({ P, method, steps }: Props) {
  return (
    <>
      <LanesSection curve={P.curve} {...{ method, steps }} />
      <MapSection P={P} />
    </>
  );
});
