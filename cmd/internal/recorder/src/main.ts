// Records battles that Pokémon Showdown plays, for the tests of engine/live to replay. See docs/live-recorder.md.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';

import { Director } from './director';
import { type Entry, everyEffect, findEntry, inScope } from './entries';
import { Matchmaker, type Terms } from './matches';
import { seeded } from './random';
import type { Mechanics } from './scope';
import { play } from './showdown';

const USAGE = `npm run record -- --out FILE.jsonl.gz [--rules gen9|champions] [--doubles] [--size 3] [--steps 150]
  [--count 20] [--seed TEXT] [--with NAME]... [--against NAME]... [--each] [--log FILE]`;

const DEFAULT_COUNT = 20;
const MAX_SIZE = 6;

interface Options {
  terms: Terms;
  out: string;
  log?: string;
  count: number;
  steps: number;
  seed: string;
}

function readOptions(): Options {
  const { values } = parseArgs({
    options: {
      out: { type: 'string' },
      rules: { type: 'string', default: 'gen9' },
      doubles: { type: 'boolean', default: false },
      size: { type: 'string' },
      steps: { type: 'string', default: '150' },
      count: { type: 'string' },
      seed: { type: 'string', default: '1' },
      with: { type: 'string', multiple: true, default: [] },
      against: { type: 'string', multiple: true, default: [] },
      each: { type: 'boolean', default: false },
      log: { type: 'string' },
    },
  });
  const { out, log, seed, rules, doubles, each } = values;
  if (!out) throw new Error('--out must name the file to write');
  if (rules !== 'gen9' && rules !== 'champions') throw new Error(`--rules is "${rules}", and must be gen9 or champions`);

  const positions = doubles ? 2 : 1;
  const size = wholeNumber('size', values.size ?? positions + 2, positions, MAX_SIZE);
  const count = wholeNumber('count', values.count ?? (each ? everyEffect(rules).length : DEFAULT_COUNT), 1);
  const steps = wholeNumber('steps', values.steps, 1);
  const forced = values.with.map((name) => entryInScope(rules, name));
  const opposed = values.against.map((name) => entryInScope(rules, name));
  return { terms: { rules, doubles, size, forced, opposed, each }, out, log, count, steps, seed };
}

function wholeNumber(flag: string, given: string | number, least: number, most = Infinity): number {
  const value = Number(given);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
  throw new Error(`--${flag} is "${given}", and must be ${range}`);
}

function entryInScope(rules: Mechanics, name: string): Entry {
  const entry = findEntry(name);
  if (!inScope(rules, entry)) throw new Error(`"${name}" is not under [${rules} ${entry.table}] in scope.txt`);
  return entry;
}

function write(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function main(): void {
  const options = readOptions();
  const random = seeded(options.seed);
  const matchmaker = new Matchmaker(options.terms, random);

  let traces = '';
  let logs = '';
  for (let number = 0; number < options.count; number++) {
    const { match, subjects, favourites } = matchmaker.plan(number);
    const { trace, log } = play(match, new Director(random, favourites), options.steps);
    traces += `${JSON.stringify(trace)}\n`;
    if (!options.log) continue;
    if (subjects.length > 0) logs += `== battle ${number}, with ${subjects.map(({ id }) => id).join(', ')}\n`;
    logs += log.map((lines, step) => `== battle ${number}, step ${step}\n${lines.join('\n')}\n`).join('');
  }
  write(options.out, gzipSync(traces, { level: 9 }));
  if (options.log) write(options.log, logs);
  console.log(`Wrote ${options.count} battles to ${options.out}`);
}

try {
  main();
} catch (error) {
  console.error(`${String(error)}\nusage: ${USAGE}`);
  process.exitCode = 1;
}
