import { counted } from '../../language/plural.js';
import type { Growth } from '../growth.js';
import type { Profile, RelationCost } from '../profile.js';
import { line, type ReportLine } from './lines.js';
import type { Writer } from './writer.js';

const NO_GROWTH = line('No call keeps growing: the search is wide, or its time goes elsewhere.');

const LINKS: Record<Growth['kind'], string> = {
  changes: 'calls ',
  cycles: 'calls ',
  repeats: 'becomes ',
  answers: 'then ',
  function: '',
};

function growthLines({ kind, samples, count, place }: Growth, write: Writer): ReportLine[] {
  const [name, many] = [samples[0]?.name, count.toLocaleString('en-US')];
  const headings = {
    changes: `${name} calls itself ${many} deep, and its arguments keep changing`,
    cycles: `${name} calls itself ${many} deep, and keeps coming back to the same calls`,
    repeats: `${name} calls itself ${many} deep, each time knowing no more than before`,
    answers: `the table of ${name} keeps gaining answers, and has been given ${many}`,
    function: `a plain function calls itself ${many} deep; define it with defrel to see its calls`,
  };
  return [
    line(headings[kind], 1, place),
    ...samples.map((sample, at) => line((at === 0 ? '' : LINKS[kind]) + write.goal(sample), 2)),
  ];
}

function cureLines({ cures, growth }: Profile, { notation: { phrases } }: Writer): ReportLine[] {
  const tabled = `It ends if ${growth?.samples[0]?.name} is defined with ${phrases.tabled}.`;
  return cures.map((cure) => line(cure === 'reorder' ? `It ends with ${phrases.reorder}.` : tabled));
}

function costLines({ relations, isPartial }: Profile, write: Writer): ReportLine[] {
  const total = relations.reduce((sum, { steps }) => sum + steps, 0);
  const row = ({ name, place, calls, steps }: RelationCost): ReportLine[] => {
    const share = `${Math.round((100 * steps) / total)}%`.padStart(4);
    return [
      line(`${share}  ${name === '' ? "the query's own goals" : `${name}, ${counted(calls, 'call')}`}`, 1, place),
    ];
  };
  const rows = relations.filter(({ name, steps }) => name !== '' || steps >= total / 100).map(row);
  const heading = line(`Where its ${isPartial ? 'first ' : ''}${counted(total, 'step')} went:`);
  return total === 0 ? [] : [heading, ...write.fitting(rows, write.room / 2, 'relation')];
}

export function reportProfile(profile: Profile, write: Writer): ReportLine[] {
  const { hasEnded, answers, growth } = profile;
  const given = answers === 0 ? 'no answer' : counted(answers, 'answer');
  if (hasEnded) return [line(`The query ends, with ${given}.`), ...costLines(profile, write)];
  return [
    line(`The query had not ended at its limit, and had given ${given}.`),
    ...(growth === undefined ? [NO_GROWTH] : growthLines(growth, write)),
    ...cureLines(profile, write),
    ...costLines(profile, write),
  ];
}
