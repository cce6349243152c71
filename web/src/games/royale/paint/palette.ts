/** The colours that the arena's drawings share. */

export const WHITE = "#fffdf5";
export const GOLD = "#ffd23f";
/** The colour of the viewer's side. That side is also pale, round and solid, where an enemy's is dark and spiked. */
export const OWN = "#5fe3ff";
export const ENEMY = "#f0383f";
export const POISON = "#951cc4";
export const HEALING = "#8dff7a";

const SEATS = "#ffd23f #7cc4ff #ff9db8 #8fe388 #ffab5e #c9a8ff #6ee7d2 #f4f0e6 #d6e356 #d9b08c".split(" ");
export const seatColour = (seat: number) => SEATS[seat] ?? WHITE;
