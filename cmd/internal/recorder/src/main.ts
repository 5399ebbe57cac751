// Records battles that Pokémon Showdown plays, for the tests of engine/live to replay. See docs/live.md.

import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';

import { PRNG } from 'pokemon-showdown';

import { DRAWS, FACES } from './dice';
import { type Director, play } from './showdown';
import { Dealer, type Entry, findEntry } from './teams';

const USAGE =
  'npm run record -- --out FILE.jsonl.gz [--count 20] [--seed TEXT] [--with NAME]... [--against NAME]... [--log FILE]';

/** Chooses at random. It mostly attacks, so that battles end, and leans towards the forced moves. */
function randomDirector(random: PRNG, forced: Entry[]): Director {
  const weight = (choice: string): number => {
    if (choice.startsWith('switch')) return 1;
    return forced.some(({ id }) => choice === `move ${id}`) ? 9 : 3;
  };
  return {
    choose: (legal) => random.sample(legal.flatMap((choice) => Array<string>(weight(choice)).fill(choice))),
    roll: () => DRAWS.map(() => random.random(FACES)),
  };
}

function write(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function main(): void {
  const { values: options } = parseArgs({
    options: {
      out: { type: 'string' },
      count: { type: 'string', default: '20' },
      seed: { type: 'string', default: '1' },
      with: { type: 'string', multiple: true, default: [] },
      against: { type: 'string', multiple: true, default: [] },
      log: { type: 'string' },
    },
  });
  const count = Number(options.count);
  if (!options.out) throw new Error('--out must name the file to write');
  if (!Number.isInteger(count) || count < 1) throw new Error(`--count is "${options.count}", and must be 1 or more`);

  const forced = options.with.map(findEntry);
  const opposed = options.against.map(findEntry);
  const random = new PRNG(`sodium,${createHash('sha256').update(options.seed).digest('hex')}`);
  const dealer = new Dealer(random);
  const director = randomDirector(random, [...forced, ...opposed]);

  let traces = '';
  let logs = '';
  for (let number = 0; number < count; number++) {
    // One side always has the forced entries, and the other in a third of the battles.
    const teams = [dealer.team(forced), dealer.team(number % 3 === 2 ? forced : opposed)];
    if (number % 2 === 1) teams.reverse();
    const { trace, log } = play(teams, director);
    traces += `${JSON.stringify({ with: forced.at(0)?.id, ...trace })}\n`;
    logs += log.map((lines, step) => `== battle ${number}, step ${step}\n${lines.join('\n')}\n`).join('');
  }
  write(options.out, gzipSync(traces, { level: 9 }));
  if (options.log) write(options.log, logs);
  console.log(`Wrote ${count} battles to ${options.out}`);
}

try {
  main();
} catch (error) {
  console.error(`${String(error)}\nusage: ${USAGE}`);
  process.exitCode = 1;
}
