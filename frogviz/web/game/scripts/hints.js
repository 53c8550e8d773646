// Asks the worker for advice. A page on disk may not load a worker by address, so the bundle
// carries the worker's text as WORKER_SOURCE.

export class Hints {
  constructor(table, { solution, milliseconds }) {
    this.question = { table, solution, milliseconds };
    this.waiting = [];
  }

  /** Gives the adviser's answer, or {failed} on a site that forbids workers. */
  ask(moves) {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      try {
        (this.worker ??= this.hire()).postMessage({ ...this.question, moves });
      } catch {
        this.fail();
      }
    });
  }

  hire() {
    const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => this.waiting.shift()(data);
    worker.onerror = () => this.fail();
    return worker;
  }

  fail() {
    this.worker = undefined;
    for (const resolve of this.waiting.splice(0)) resolve({ failed: true });
  }
}
