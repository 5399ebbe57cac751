import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { Dex, type PRNG } from 'pokemon-showdown';

import type { PokemonSet } from './trace';

const ENGINE = join(__dirname, '../../../../engine/live');
const TEAM_SIZE = 3;
const MOVES_EACH = 4;

const TABLES = ['moves', 'abilities', 'items', 'species'] as const;

type Table = (typeof TABLES)[number];

/** A move, ability, item or species, by Showdown's id. */
export interface Entry {
  table: Table;
  id: string;
}

/** Finds an entry by its name, whether or not the engine has it. */
export function findEntry(name: string): Entry {
  for (const table of TABLES) {
    const { exists, id } = Dex[table].get(name);
    if (exists) return { table, id };
  }
  throw new Error(`Showdown has no move, ability, item or species called "${name}"`);
}

function idsOf(entries: Entry[], table: Table): string[] {
  return entries.filter((entry) => entry.table === table).map(({ id }) => id);
}

/** Reads one of the engine's tables: every name of that kind that is quoted in files such as moves_hazards.go. */
function engineTable(table: Table): string[] {
  const ids = new Set<string>();
  for (const file of readdirSync(ENGINE)) {
    if (!file.startsWith(table) || file.endsWith('_test.go')) continue;
    for (const [, name] of readFileSync(join(ENGINE, file), 'utf8').matchAll(/"(.+?)"/g)) {
      const { exists, id } = Dex[table].get(name);
      if (exists && id !== 'struggle') ids.add(id);
    }
  }
  return [...ids].sort();
}

/** Deals every card before it deals any again, so that a few battles cover a whole table. */
class Deck {
  private left: string[] = [];

  constructor(
    private readonly cards: string[],
    private readonly random: PRNG,
  ) {}

  /** Adds cards to a hand until it has so many different ones. */
  fill(hand: string[], size: number): string[] {
    const filled = new Set(hand);
    while (filled.size < size) filled.add(this.deal());
    return [...filled];
  }

  deal(): string {
    if (this.left.length === 0) {
      this.left = [...this.cards];
      this.random.shuffle(this.left);
    }
    return this.left.splice(-1)[0];
  }
}

/** Makes teams from the engine's tables, with no regard to what a species can learn, to meet many pairings. */
export class Dealer {
  private readonly decks: Record<Table, Deck>;

  constructor(private readonly random: PRNG) {
    const species = Dex.species.all().filter(({ num, forme }) => num > 0 && !forme);
    this.decks = {
      species: new Deck(species.map(({ id }) => id), random),
      moves: new Deck(engineTable('moves'), random),
      abilities: new Deck(engineTable('abilities'), random),
      items: new Deck(engineTable('items'), random),
    };
  }

  /** The lead is given all the forced entries, and each of the others has an even chance of each. */
  team(forced: Entry[]): PokemonSet[] {
    return this.decks.species.fill(idsOf(forced, 'species').slice(0, TEAM_SIZE), TEAM_SIZE).map((species, slot) => {
      const given = forced.filter(() => slot === 0 || this.random.randomChance(1, 2));
      return this.set(species, given);
    });
  }

  private set(species: string, given: Entry[]): PokemonSet {
    return {
      species,
      level: this.random.random(70, 101),
      ability: idsOf(given, 'abilities').at(0) ?? this.decks.abilities.deal(),
      item: idsOf(given, 'items').at(0) ?? this.decks.items.deal(),
      moves: this.decks.moves.fill(idsOf(given, 'moves').slice(0, MOVES_EACH), MOVES_EACH),
    };
  }
}
