import type { Pokemon, PRNG, Side } from 'pokemon-showdown';

import { targetsOf } from './choices';
import { DRAWS, FACES } from './dice';
import { weighted } from './random';

/** These gain another ability when they Terastallize. */
const EAGER_TO_TERASTALLIZE = ['Ogerpon', 'Terapagos'];

/** Supplies what is left open in a battle, at random. It mostly attacks, so that battles end. */
export class Director {
  /** The favourites are each side's moves that the battle is about. They are chosen more often. */
  constructor(
    private readonly random: PRNG,
    private readonly favourites: string[][],
  ) {}

  roll(): number[] {
    return DRAWS.map(() => this.random.random(FACES));
  }

  /** One choice for each position. No two send in the same member, Mega Evolve or Terastallize. */
  choose(side: Side, legal: string[][]): string[] {
    const choices = legal.map(() => '');
    const spent: string[] = [];
    // When one member is left for two places, either may get it.
    const positions = [...legal.keys()];
    this.random.shuffle(positions);
    for (const position of positions) {
      const open = legal[position].filter((choice) => !spent.includes(choice));
      const parts = this.chooseFor(side.active[position], open);
      spent.push(...parts.filter((part) => !part.startsWith('move')));
      choices[position] = parts.join(' ');
    }
    return choices;
  }

  private chooseFor(pokemon: Pokemon, open: string[]): string[] {
    const actions = open.filter((choice) => choice !== 'mega' && choice !== 'tera');
    if (actions.length === 0) return [];
    const action = weighted(this.random, actions, (choice) => this.weight(pokemon.side, choice));
    const [verb, id] = action.split(' ');
    if (verb !== 'move') return [action];

    const parts = [action];
    const targets = targetsOf(pokemon, id);
    if (targets.length > 0) parts.push(weighted(this.random, targets, targetWeight));
    if (open.includes('mega') && this.random.randomChance(3, 4)) parts.push('mega');
    else if (open.includes('tera') && this.wantsTera(pokemon, id)) parts.push('tera');
    return parts;
  }

  private weight(side: Side, choice: string): number {
    const [verb, id] = choice.split(' ');
    if (verb !== 'move') return 1;
    return this.favourites[side.n].includes(id) ? 20 : 3;
  }

  private wantsTera(pokemon: Pokemon, move: string): boolean {
    const eager = move === 'terablast' || EAGER_TO_TERASTALLIZE.includes(pokemon.species.baseSpecies);
    return this.random.randomChance(1, eager ? 2 : 10);
  }
}

/** The foe's lead, which has what the battle is about, starts in the first position. */
function targetWeight(target: string): number {
  if (target === 'foe0') return 6;
  return target === 'foe1' ? 3 : 1;
}
