// Compares the engine's speed with that of unpatched Showdown. Both play dealt rentals, six a side, with random legal
// choices. Both are timed by CPU time, which other work on the machine disturbs less than it does the clock.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

import { Battle, Dex, type Pokemon, type Side } from 'pokemon-showdown';

import { commandOf, legalChoices, targetsOf } from './choices';
import { ENGINE } from './folder';
import { displayName } from './names';
import { seeded } from './random';
import { columnsOf } from './rentals/file';
import { scope } from './scope';

const TEAM_SIZE = 6;
const MAX_TURNS = 200;
/** Showdown gets faster for some seconds, while its code is compiled. */
const WARM_UP_SECONDS = 8;
const TIMED_SECONDS = 5;
const ENGINE_TURNS = 1_000_000;

const KINDS = [
  { name: 'Singles', rentals: 'rentals.txt', benchmark: 'BenchmarkTurn',
    format: 'gen9customgame@@@!Team Preview,Sleep Clause Mod' },
  { name: 'Doubles', rentals: 'rentals_doubles.txt', benchmark: 'BenchmarkDoublesTurn',
    format: 'gen9doublescustomgame@@@!Team Preview' },
];

type Rental = Pokemon['set'];

const random = seeded('speed');
const speciesByName = new Map(
  scope('gen9', 'species').map((id) => Dex.species.get(id)).map((species) => [displayName(species), species]),
);

/** The dealt sets in a file of rentals, with a list for each Pokédex number. */
function readRentals(path: string): Rental[][] {
  const byNumber = new Map<number, Rental[]>();
  for (const [name, level, use, , ability, item, moves, teraType, untrained] of columnsOf(readFileSync(path, 'utf8'))) {
    if (use !== 'dealt') continue;
    const species = speciesByName.get(name);
    if (!species) throw new Error(`${path} names "${name}", which is not in scope.txt`);
    const rental = {
      name: species.baseSpecies, species: species.name, level: Number(level), gender: '', nature: 'Serious',
      ability, item, moves: moves.split(', '), teraType, evs: spread(85, untrained), ivs: spread(31, untrained),
    };
    byNumber.set(species.num, [...(byNumber.get(species.num) ?? []), rental]);
  }
  return [...byNumber.values()];
}

function spread(value: number, untrained: string): StatsTable {
  const unless = (stat: string): number => (untrained.includes(stat) ? 0 : value);
  return { hp: value, atk: unless('Attack'), def: value, spa: value, spd: value, spe: unless('Speed') };
}

function deal(rentals: Rental[][]): Rental[] {
  const species = new Set<Rental[]>();
  while (species.size < TEAM_SIZE) species.add(random.sample(rentals));
  return [...species].map((sets) => structuredClone(random.sample(sets)));
}

/** Draws as the engine's benchmarks do: a move or a switch evenly, then its target, and one time in four Tera. */
function choose(side: Side): string[] {
  const spent = new Set<string>();
  return side.active.map((pokemon, position) => {
    const open = legalChoices(pokemon, position).filter((choice) => !spent.has(choice));
    const deeds = open.filter((choice) => choice !== 'tera' && choice !== 'mega');
    if (deeds.length === 0) return '';
    const deed = random.sample(deeds);
    const [verb, move] = deed.split(' ');
    if (verb !== 'move') {
      spent.add(deed);
      return deed;
    }

    const parts = [deed];
    const targets = targetsOf(pokemon, move);
    if (targets.length > 0) parts.push(random.sample(targets));
    if (open.includes('tera') && random.randomChance(1, 4)) {
      spent.add('tera');
      parts.push('tera');
    }
    return parts.join(' ');
  });
}

/** Plays one battle, and returns how many turns it had. */
function playBattle(format: string, rentals: Rental[][]): number {
  const battle = new Battle({ formatid: format as ID, prng: random, strictChoices: true });
  battle.setPlayer('p1', { name: 'p1', team: deal(rentals) });
  battle.setPlayer('p2', { name: 'p2', team: deal(rentals) });
  while (!battle.ended && battle.turn <= MAX_TURNS) {
    battle.makeChoices(...battle.sides.map((side) => commandOf(side, choose(side)) ?? ''));
  }
  return Math.min(battle.turn, MAX_TURNS);
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function showdownSpeed(format: string, rentals: Rental[][], seconds: number): number {
  const start = cpuSeconds();
  let turns = 0;
  while (cpuSeconds() - start < seconds) turns += playBattle(format, rentals);
  return turns / (cpuSeconds() - start);
}

/** Node cannot tell a child's CPU time, but the shell can: it is the last line of `times`, as in "0m1.50s 0m0.01s". */
function benchmarkSeconds(program: string, benchmark: string, turns: number): number {
  const flags = ['-test.run=^$', `-test.bench=^${benchmark}$`, '-test.cpu=1', `-test.benchtime=${turns}x`];
  const output = execFileSync('sh', ['-c', '"$@" && times', 'sh', program, ...flags], { encoding: 'utf8' });
  if (!output.includes(benchmark)) throw new Error(`The engine has no ${benchmark}`);
  const [user, system] = [...output.matchAll(/(\d+)m([\d.,]+)s/g)]
    .slice(-2)
    .map(([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds.replace(',', '.')));
  return user + system;
}

/** A run of one turn shows what it costs to load the tables and deal the teams, which is left out. */
function engineSpeed(program: string, benchmark: string): number {
  return ENGINE_TURNS / (benchmarkSeconds(program, benchmark, ENGINE_TURNS) - benchmarkSeconds(program, benchmark, 1));
}

function rounded(figure: number): string {
  return Math.round(figure).toLocaleString('en-US');
}

const [folder = ENGINE] = parseArgs({ allowPositionals: true }).positionals;
const scratch = mkdtempSync(join(tmpdir(), 'pokebot-speed-'));
try {
  const program = join(scratch, 'live.test');
  execFileSync('go', ['test', '-C', folder, '-c', '-o', program], { stdio: 'inherit' });
  console.log('Turns for a second of CPU time:');
  for (const kind of KINDS) {
    const rentals = readRentals(join(folder, kind.rentals));
    showdownSpeed(kind.format, rentals, WARM_UP_SECONDS);
    const theirs = showdownSpeed(kind.format, rentals, TIMED_SECONDS);
    const ours = engineSpeed(program, kind.benchmark);
    console.log(`${kind.name}: Showdown ${rounded(theirs)}, the engine ${rounded(ours)}, ${rounded(ours / theirs)} times as many`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
