import type { Proof, ProofStep } from '../proof.js';
import { clauseName, line, type ReportLine } from './lines.js';
import type { Writer } from './writer.js';

/** The heading, the count of what is left out, and the note on limits. */
const OTHER_LINES = 3;

/** Breadth first. An equation inside a relation says nothing that the final values do not. */
function worthShowing(top: ProofStep[], isFull: boolean): ProofStep[] {
  const all = new Set(top);
  for (const { steps } of all) for (const step of steps) if (step.kind !== 'equation') all.add(step);
  const own = [...all].filter((step, at) => step.place !== undefined || at < top.length);
  // The insides of relato's own relations would crowd out the user's.
  return isFull || own.every(({ clausePlace }) => clausePlace === undefined) ? [...all] : own;
}

function reasonFor({ kind, clauses, clausePlace }: ProofStep): string {
  if (kind === 'fact') return 'a fact';
  return clauses.length > 0 && clausePlace !== undefined ? clauseName(clauses) : '';
}

function treeOf(top: ProofStep[], shown: ReadonlySet<ProofStep>, write: Writer): ReportLine[] {
  const lines: ReportLine[] = [];
  const opened = new Set<ProofStep[]>();
  const pending = top.map((step) => ({ step, depth: 1 })).reverse();
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const { step, depth } = next;
    const isRepeat = step.steps.length > 0 && opened.has(step.steps);
    opened.add(step.steps);
    const reason = isRepeat ? 'as above' : reasonFor(step);
    const isShown = shown.has(step);
    if (isShown)
      lines.push(line(write.goal(step) + (reason && `  — ${reason}`), depth, step.clausePlace ?? step.place));
    if (!isRepeat)
      for (const part of step.steps.toReversed()) pending.push({ step: part, depth: depth + Number(isShown) });
  }
  return lines;
}

export function reportProof(proof: Proof, write: Writer, isYesOrNo = false): ReportLine[] {
  const { outcome, answer, clauses, steps, isPartial } = proof;
  if (outcome !== 'answer')
    return [outcome === 'none' ? line('The query has no answer, or too few to have that one.') : write.stopped()];
  const claim = isYesOrNo ? 'It holds' : `${write.value(answer)} is an answer`;
  const wanted = worthShowing(steps, write.isFull);
  const shown = new Set(wanted.slice(0, Math.max(write.room - OTHER_LINES, 1)));
  return [
    line(`${claim}${clauses.length === 0 ? '' : `, by ${clauseName(clauses)}`}${steps.length === 0 ? '.' : ':'}`),
    ...treeOf(steps, shown, write),
    ...(shown.size < wanted.length ? [write.more(wanted.length - shown.size, 'step')] : []),
    ...(isPartial ? [line('This proof is partial: some steps could not be found within the limits.')] : []),
  ];
}
