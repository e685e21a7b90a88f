import { memo } from "react";
import type { Curve } from "scalarscope";
import { CostSection } from "./CostSection.tsx";
import type { Climb } from "./climb.ts";
import { ParametersSection } from "./ParametersSection.tsx";
import { StagesSection } from "./StagesSection.tsx";

interface Props {
  readonly curve: Curve;
  readonly curveText: string;
  readonly climb: Climb;
}

export default memo(function Article({ curve, curveText, climb }: Props) {
  return (
    <>
      <StagesSection climb={climb} field={curve.field} />
      <CostSection {...{ curve, curveText }} bits={climb.exceptional ? undefined : climb.rungs.length - 1} />
      <ParametersSection curve={curve} />
    </>
  );
});
