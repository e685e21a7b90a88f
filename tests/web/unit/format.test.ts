import { expect, test } from "vitest";
import { duration, ratioText } from "../../../web/model/format.ts";

test.each([
  [1, "1.00×"],
  [0.04567, "0.0457×"],
  [9.996, "10.0×"],
  [999.6, "1,000×"],
  [7543, "7,540×"],
  [12_345_678, "12,300,000×"],
  [Infinity, "∞×"],
])("the ratio %d is written out as %s", (ratio, text) => expect(ratioText(ratio)).toBe(text));

test("so is a long time", () => expect(duration(1_234_567)).toBe("1,230\u00a0s"));
