// Draws sets from the generators of Showdown's random battles.

import { Dex, type PRNG, Teams, toID } from 'pokemon-showdown';

import { abilitiesOf } from '../owners';
import { seeded } from '../random';
import { best, extraAttack, needsNoAttack, teraTypeFor } from './fit';
import { playable, type Rental } from './rental';

const DRAWS = 120;
const MOST_SETS = 3;

/** The roles that are built around something that is out of scope. */
const LOST_ROLES = ['Dynamax User', 'Z-Move user'];

/** Where Showdown files a species' sets under other ids than its own. */
const FILED_UNDER: Partial<Record<string, string[]>> = {
  keldeo: ['keldeoresolute'],
  zacian: ['zacian', 'zaciancrowned'],
  zamazenta: ['zamazenta', 'zamazentacrowned'],
};

/** What a move is before the battle. */
const BROUGHT_MOVES: Partial<Record<string, string>> = { behemothblade: 'ironhead', behemothbash: 'ironhead' };

/** The items that have another name now. */
const RENAMED_ITEMS: Partial<Record<string, string>> = { Stick: 'Leek' };

/** The part of a generator that is used here. Showdown does not publish its types. */
interface Generator {
  randomSets: Partial<Record<string, object>>;
  randomDoublesSets: Partial<Record<string, object>>;
  setSeed(random: PRNG): void;
  randomSet(species: string, team: object, isLead: boolean, isDoubles: boolean): DrawnSet;
}

interface DrawnSet {
  role: string;
  level: number;
  ability: string;
  item: string;
  moves: string[];
  teraType?: string;
  evs: StatsTable;
}

/** One of Showdown's random formats. */
export class Format {
  private readonly generator: Generator;
  private readonly doubles: boolean;

  constructor(id: string) {
    this.generator = Teams.getGenerator(id) as Generator;
    this.doubles = Dex.formats.get(id).gameType === 'doubles';
  }

  /** The most frequent set of each of a species' most frequent roles. There are none if the format lacks the species. */
  rentals(species: Species): Rental[] {
    const filed = this.doubles ? this.generator.randomDoublesSets : this.generator.randomSets;
    const ids = (FILED_UNDER[species.id] ?? [species.id]).filter((id) => filed[id]);
    const rentals = ids.flatMap((id) => this.commonSets(id)).map((set) => toRental(species, set));
    return distinct(rentals).slice(0, MOST_SETS);
  }

  private commonSets(id: string): DrawnSet[] {
    // Each species has its own seed, so that a change to one leaves the others as they were.
    this.generator.setSeed(seeded(id));
    const drawn = Array.from({ length: DRAWS }, () => this.generator.randomSet(id, {}, false, this.doubles));
    const usable = drawn.filter(({ role }) => !LOST_ROLES.includes(role));
    const roles = groupsBySize(usable.length > 0 ? usable : drawn, ({ role }) => role);
    return roles.map((sets) => {
      const alike = groupsBySize(sets, ({ ability, item, moves }) => [ability, item, moves.toSorted()].join());
      // A set that needs no mending is preferred to a more frequent one that does.
      const chosen = best(alike, ([set]) => Number(set.moves.every((move) => playable('moves', move))));
      return groupsBySize(chosen, ({ teraType }) => teraType ?? '')[0][0];
    });
  }
}

/** Groups the values that have the same key. The largest group is first. */
function groupsBySize<T>(values: T[], keyOf: (value: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    groups.set(key, [...(groups.get(key) ?? []), value]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

/** Leaves out each rental that has the ability, item and moves of an earlier one. */
export function distinct(rentals: Rental[]): Rental[] {
  const keys = rentals.map(({ ability, item, moves }) => [ability, item, moves.toSorted()].join());
  return rentals.filter((_, index) => keys.indexOf(keys[index]) === index);
}

function toRental(species: Species, set: DrawnSet): Rental {
  const ids = set.moves.map((id) => BROUGHT_MOVES[id] ?? id).filter((id) => playable('moves', id));
  const item = RENAMED_ITEMS[set.item] ?? set.item;
  const rental: Rental = {
    species,
    level: set.level,
    // A few species have had an ability replaced since their last random battles.
    ability: abilitiesOf(species).includes(toID(set.ability)) ? set.ability : species.abilities[0],
    item: item === '' || playable('items', item) ? item : 'Life Orb',
    moves: ids.map((id) => Dex.moves.get(id).name),
    tera: '',
    untrainedAttack: set.evs.atk === 0,
    untrainedSpeed: set.evs.spe === 0,
  };
  for (let lost = set.moves.length - ids.length; lost > 0; lost--) {
    const attack = extraAttack(rental);
    if (attack) rental.moves.push(attack);
    rental.untrainedAttack = needsNoAttack(rental.moves);
  }
  rental.moves.sort();
  rental.tera = set.teraType ?? teraTypeFor(species, rental.ability, rental.moves);
  return rental;
}
