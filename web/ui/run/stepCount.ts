import { createContext } from "react";

/** Is told how many steps the figure inside it has, and 0 when its stepper goes. A slide's stops depend on that. */
export const StepCountListener = createContext<(count: number) => void>(() => {});
