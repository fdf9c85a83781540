import { Budget } from './limits.js';

const STEPS_IN_A_TURN = 512;

/** Pauses a search inside a run after a fixed number of steps, so that the order of its answers does not depend on time. */
export class Turns extends Budget {
  private left = 0;
  private taken = 0;

  constructor(readonly whole: Budget) {
    super({});
  }

  override get steps(): number {
    return this.taken;
  }

  override get isOverdue(): boolean {
    return this.whole.isOverdue;
  }

  get isOver(): boolean {
    return this.left <= 0;
  }

  begin(): void {
    this.left = STEPS_IN_A_TURN;
  }

  end(): void {
    this.left = 0;
  }

  override spend(): boolean {
    this.charge();
    return this.isOver;
  }

  override charge(): void {
    this.taken++;
    this.left--;
    this.whole.charge();
  }

  override refund(): void {
    this.taken--;
    this.left++;
    this.whole.refund();
  }

  override check(innerSteps = 0): void {
    this.taken += innerSteps;
    this.whole.check(innerSteps);
  }
}
