// The search's own thread. It keeps what it has learnt from one hint to the next.
import { Adviser } from "./adviser.js";

let adviser;

self.onmessage = ({ data: { table, answers, moves } }) => {
  adviser ??= new Adviser(table, answers);
  self.postMessage(adviser.advise(moves, answers.milliseconds));
};
