import { Battle, Dex, type Pokemon } from 'pokemon-showdown';

import { commandOf, legalChoices } from './choices';
import { NamedDice } from './dice';
import type { Director } from './director';
import { stateOf } from './state';
import { type Match, type PokemonSet, STATS, type Step, type Trace } from './trace';

/** A battle that draws from named dice. Showdown starts it as soon as the second team has joined. */
class RecordedBattle extends Battle {
  /** Each member's stats, from before any could change form on entry. */
  startingStats: number[][][] = [];

  constructor(
    match: Match,
    readonly dice: NamedDice,
  ) {
    super({ formatid: formatOf(match) as ID, prng: dice });
  }

  override start(): void {
    this.startingStats = this.sides.map((side) => side.pokemon.map(statsOf));
    this.dice.follow(this);
    super.start();
  }
}

/** Has Showdown play one battle, for at most so many steps. The log has Showdown's own messages for each step. */
export function play(match: Match, director: Director, maxSteps: number): { trace: Trace; log: string[][] } {
  const battle = new RecordedBattle(match, new NamedDice());

  const steps: Step[] = [];
  const log: string[][] = [];
  let logged = 0;
  const step = (legal: string[][][], choices: string[][], act: () => void): void => {
    const dice = director.roll();
    battle.dice.faces = dice;
    act();
    steps.push({ legal, choices, dice, state: stateOf(battle) });
    log.push(battle.log.slice(logged));
    logged = battle.log.length;
  };

  const everywhere = <T>(value: T): T[][] => match.teams.map(() => (match.doubles ? [value, value] : [value]));
  step(everywhere([]), everywhere(''), () => {
    battle.setPlayer('p1', { name: 'p1', team: match.teams[0].map(showdownSet) });
    battle.setPlayer('p2', { name: 'p2', team: match.teams[1].map(showdownSet) });
  });
  while (!battle.ended && steps.length < maxSteps) {
    const legal = battle.sides.map((side) => side.active.map(legalChoices));
    const choices = battle.sides.map((side) => director.choose(side, legal[side.n]));
    step(legal, choices, () => submit(battle, choices));
  }

  const teams = match.teams.map((team, side) =>
    team.map((set, slot) => ({ ...set, stats: battle.startingStats[side][slot] })),
  );
  return { trace: { ...match, teams, steps }, log };
}

function formatOf({ rules, doubles, sleepClause }: Match): string {
  const game = rules === 'champions' ? 'gen9champions' : 'gen9';
  const clauses = ['!Team Preview'];
  if (rules === 'champions') clauses.push('Level Clause Mod');
  if (sleepClause) clauses.push('Sleep Clause Mod');
  return `${game}${doubles ? 'doubles' : ''}customgame@@@${clauses.join(',')}`;
}

function showdownSet({ tera, evs, ivs, moves, ...rest }: PokemonSet): Pokemon['set'] {
  return {
    ...rest,
    name: Dex.species.get(rest.species).baseSpecies,
    moves: [...moves],
    teraType: tera && Dex.types.get(tera).name,
    evs: statsTable(evs),
    ivs: statsTable(ivs),
  };
}

function statsTable([hp, atk, def, spa, spd, spe]: number[]): StatsTable {
  return { hp, atk, def, spa, spd, spe };
}

function statsOf(pokemon: Pokemon): number[] {
  return STATS.map((stat) => (stat === 'hp' ? pokemon.maxhp : pokemon.storedStats[stat]));
}

function submit(battle: Battle, choices: string[][]): void {
  // The last choice runs the step, which makes new requests. So both commands are worked out first.
  const commands = battle.sides.map((side) => commandOf(side, choices[side.n]));
  for (const side of battle.sides) {
    const command = commands[side.n];
    if (command !== undefined && !battle.choose(side.id, command)) {
      throw new Error(`Showdown refused "${choices[side.n].join(', ')}": ${side.choice.error}`);
    }
  }
}
