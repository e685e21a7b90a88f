/** Every picture is drawn in a box of this size, and scaled to fit. */
export const WIDTH = 240;
export const HEIGHT = 168;
export const PAD = 14;
