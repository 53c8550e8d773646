// The search's own thread. It keeps what it has learnt from one hint to the next.
import { Adviser } from "./adviser.js";

let adviser;

self.onmessage = ({ data: { table, solution, moves, milliseconds } }) => {
  adviser ??= new Adviser(table, solution);
  self.postMessage(adviser.advise(moves, milliseconds));
};
