/** Returns a pseudo-random number from 0 to 1 that depends only on its argument. */
export function seededRandom(number: number) {
  const mixed = Math.imul(number + 7, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return (Math.imul(again ^ (again >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
}
