// The controls that go through an explanation a step at a time.
import type { Fact, Step } from '../../puzzle/explain/index.js';
import { button, element } from '../elements.js';
import { type Advice, adviceOf, remark } from './advice.js';

const INVITATION = remark(
  'plain',
  'Step forward to fill in an empty grid. Your own marks come back when you close this.',
);

/** `onStep` is given the step, and all that is settled with it. It is first called for the empty grid. */
export function stepper(
  steps: readonly Step[],
  onStep: (advice: Advice, settled: Fact[]) => void,
): { view: HTMLElement; start(): void } {
  const slider = element('input', { type: 'range', min: '0', max: String(steps.length), ariaLabel: 'Step' });
  const previous = button('Previous', () => show(slider.valueAsNumber - 1));
  const next = button('Next', () => show(slider.valueAsNumber + 1));
  const counter = element('span', { className: 'counter' });

  /** Steps count from 1, and 0 is the empty grid. */
  function show(count: number): void {
    if (count < 0 || count > steps.length) return;
    slider.value = String(count);
    // Not `disabled`, which would drop the keyboard's focus at either end.
    previous.ariaDisabled = String(count === 0);
    next.ariaDisabled = String(count === steps.length);
    counter.textContent = `Step ${count} of ${steps.length}`;
    const settled = steps.slice(0, count).flatMap(({ settles }) => settles);
    onStep(count === 0 ? INVITATION : adviceOf(steps[count - 1]), settled);
  }

  slider.oninput = () => show(slider.valueAsNumber);
  return {
    view: element('div', { className: 'stepper' }, previous, next, slider, counter),
    start() {
      next.focus({ preventScroll: true });
      show(0);
    },
  };
}
