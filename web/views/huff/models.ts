/** The three curves of the round trip, in the notation of Gsenger and Hanser. */
export const MODELS = [
  { title: "Weierstrass curve", equation: "$v^2 + uv = u^3 + a_2u^2 + a_6$", names: ["u", "v"] },
  {
    title: "Intermediate curve",
    equation: "$v^{′}(v^{′}+μu^{′}) = u^{′}(u^{′}+a^2)(u^{′}+b^2)$",
    names: ["u^{′}", "v^{′}"],
  },
  { title: "Huff curve", equation: "$ax(y^2+fy+1) = by(x^2+fx+1)$", names: ["x", "y"] },
] as const;
