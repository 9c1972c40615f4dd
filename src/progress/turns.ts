/** Long work, which yields wherever the engine may break off until its next tick. */
export type Job<Result = void> = Generator<void, Result>;

interface Turn {
  job: Job;
  over: boolean;
  failure?: { cause: unknown };
}

/**
 * Lets jobs that change the same records run one after another. Whoever waits drives the job at the front, so
 * one that the engine has dropped holds up nobody.
 */
export class Turns {
  private readonly waiting: Turn[] = [];

  *take(job: Job): Job {
    const turn: Turn = { job, over: false };
    this.waiting.push(turn);
    while (!turn.over) {
      this.step();
      yield;
    }
    if (turn.failure) throw turn.failure.cause;
  }

  private step(): void {
    const front = this.waiting[0];
    if (!front) return;
    try {
      front.over = front.job.next().done === true;
    } catch (cause) {
      front.over = true;
      front.failure = { cause };
    }
    if (front.over) this.waiting.shift();
  }
}
