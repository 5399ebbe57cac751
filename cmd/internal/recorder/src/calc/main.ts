// Writes lines of Smogon's damage calculator with their rolls, for the tests of internal/damagecalc. See docs/calc.md.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';

import { calculate, type Result } from '@smogon/calc';

import { seeded } from '../random';
import { FORMATS, Situations } from './situations';

const USAGE = 'npm run calc -- --out FILE.tsv [--count 5000] [--seed TEXT]';
const ROLLS = 16;

/** The rolls of the first hit. The calculator gives one number for fixed damage, and a list for each of several hits. */
function firstHit({ damage }: Result): number[] {
  if (typeof damage === 'number') return Array<number>(ROLLS).fill(damage);
  const [first] = damage;
  if (typeof first !== 'number') return first;
  return damage.length === ROLLS ? (damage as number[]) : Array<number>(ROLLS).fill(first);
}

function main(): void {
  const { values } = parseArgs({
    options: {
      out: { type: 'string' },
      count: { type: 'string', default: '5000' },
      seed: { type: 'string', default: '1' },
    },
  });
  const count = Number(values.count);
  if (!values.out) throw new Error('--out must name the file to write');
  if (!Number.isInteger(count) || count < 1) throw new Error(`--count is "${values.count}", and must be 1 or more`);

  // The calculator logs a complaint for each move that does no damage.
  console.log = (): void => undefined;
  const random = seeded(values.seed);
  const sources = FORMATS.map((format) => new Situations(format, random));
  let rows = '';
  for (let number = 0; number < count; number++) {
    const source = sources[number % sources.length];
    const result = calculate(...source.next());
    rows += `${source.format.rules}\t${result.fullDesc('%', false)}\t${firstHit(result).join(' ')}\n`;
  }
  mkdirSync(dirname(values.out), { recursive: true });
  writeFileSync(values.out, rows);
  console.info(`Wrote ${count} lines to ${values.out}`);
}

try {
  main();
} catch (error) {
  console.error(`${String(error)}\nusage: ${USAGE}`);
  process.exitCode = 1;
}
