// Asks the worker for advice. A page on disk may not load a worker by address, so the bundle
// carries the worker's text as WORKER_SOURCE.

export class Hints {
  constructor(table, answers) {
    Object.assign(this, { table, answers });
  }

  /**
   * Gives the adviser's answer, or {failed} on a site that forbids workers. Questions never queue:
   * one that is asked again waits for the same search, and another ends that search.
   */
  ask(moves) {
    const question = JSON.stringify(moves);
    if (question === this.unanswered) return this.answer;
    if (this.unanswered) this.dismiss();
    this.unanswered = question;
    this.answer = new Promise((resolve, reject) => {
      this.source ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
      this.worker ??= new Worker(this.source);
      this.worker.onmessage = ({ data }) => {
        this.unanswered = undefined;
        resolve(data);
      };
      this.worker.onerror = reject;
      this.worker.postMessage({ table: this.table, answers: this.answers, moves });
    }).catch(() => {
      this.dismiss();
      return { failed: true };
    });
    return this.answer;
  }

  dismiss() {
    this.worker?.terminate();
    this.worker = this.unanswered = undefined;
  }
}
