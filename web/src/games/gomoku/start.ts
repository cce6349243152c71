/** The first frame of a Gomoku record. */
import type { StartOf } from "../starts";

const SIZE = 15;

export default (({ rules, setup }) =>
  rules === 1
    ? { scene: { size: SIZE }, view: { stones: setup.options?.opening ?? [] } }
    : undefined) satisfies StartOf;
