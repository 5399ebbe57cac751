import { Dex, type PRNG, toID } from 'pokemon-showdown';

import { dealable, type Entry, idsOf } from './entries';
import { abilitiesOf, isExclusive, type Owner, ownersOf } from './owners';
import { Deck } from './random';
import type { Mechanics, Table } from './scope';
import type { PokemonSet } from './trace';

const MOVES_EACH = 4;

/** What a team is to have. Where entries compete for a place, the earlier one wins. */
export interface Wishes {
  lead: Entry[];
  /** For the second member, who stands beside the lead in doubles. */
  partner: Entry[];
}

/** Makes teams from all that is in scope, with no regard to what a species can learn, to meet many pairings. */
export class Dealer {
  private readonly decks: Record<Table, Deck>;

  constructor(
    private readonly rules: Mechanics,
    private readonly random: PRNG,
  ) {
    const deck = (table: Table): Deck => new Deck(dealable(rules, table), random);
    this.decks = { species: deck('species'), moves: deck('moves'), abilities: deck('abilities'), items: deck('items') };
  }

  /** A member with no wishes of its own has an even chance of each of the lead's. */
  team(size: number, { lead, partner }: Wishes): PokemonSet[] {
    const team: PokemonSet[] = [];
    const wishesOfNext = (): Entry[] => {
      if (team.length === 0) return lead;
      if (team.length === 1 && partner.length > 0) return partner;
      if (team.at(-1)?.ability === 'commander') return [{ table: 'species', id: 'dondozo' }];
      return lead.filter(({ table }) => table === 'species' || this.random.randomChance(1, 2));
    };
    while (team.length < size) team.push(this.set(wishesOfNext(), team));
    return team;
  }

  private set(wishes: Entry[], team: PokemonSet[]): PokemonSet {
    const isNew = (id: string): boolean => team.every((set) => numberOf(set.species) !== numberOf(id));
    const wanted = [...wishes, ...this.fillers(wishes)];
    const owner = this.owner(wishes, wanted, isNew) ?? { species: this.decks.species.deal(isNew) };
    const item = toID(Dex.species.get(owner.species).requiredItems?.[0]) || owner.item || idsOf(wanted, 'items')[0];
    const species = this.formHolding(owner.species, item);
    const moves = new Set([toID(species.requiredMove), ...idsOf(wanted, 'moves')].filter((id) => id !== ''));
    const champions = this.rules === 'champions';
    return {
      species: species.id,
      level: champions ? 50 : this.random.random(80, 101),
      gender: species.gender || this.random.sample(['M', 'F']),
      nature: this.random.sample(Dex.natures.all()).id,
      ability: this.ability(species, owner, wishes, idsOf(wanted, 'abilities')[0]),
      item,
      moves: [...moves].slice(0, MOVES_EACH),
      tera: champions ? undefined : toID(species.requiredTeraType ?? this.random.sample(Dex.types.names())),
      evs: this.shuffled(champions ? [32, 32, 2, 0, 0, 0] : [252, 252, 4, 0, 0, 0]),
      ivs: this.shuffled([31, 31, 31, 31, 31, champions ? 31 : this.random.random(32)]),
    };
  }

  /** Deals what the wishes leave open. Every set that has room gets an attack. */
  private fillers(wishes: Entry[]): Entry[] {
    const moves = idsOf(wishes, 'moves');
    const dealt: Entry[] = [];
    for (const table of ['abilities', 'items'] as const) {
      if (idsOf(wishes, table).length === 0) dealt.push({ table, id: this.decks[table].deal() });
    }
    while (new Set(moves).size < MOVES_EACH) {
      const id = this.decks.moves.deal((card) => !moves.includes(card) && (moves.some(isAttack) || isAttack(card)));
      moves.push(id);
      dealt.push({ table: 'moves', id });
    }
    return dealt;
  }

  /** Picks the owner of the first entry that has one, but now and then lets an entry meet a stranger. */
  private owner(wishes: Entry[], wanted: Entry[], isNew: (species: string) => boolean): Owner | undefined {
    const speciesFirst = wanted.toSorted((a, b) => Number(b.table === 'species') - Number(a.table === 'species'));
    for (const entry of speciesFirst) {
      const owners = ownersOf(this.rules, entry).filter(({ species }) => isNew(species));
      if (owners.length > 0 && (wishes.includes(entry) || this.random.randomChance(3, 4))) {
        return this.random.sample(owners);
      }
    }
    return undefined;
  }

  /** An Arceus that holds a plate is the form of that plate, and so on. */
  private formHolding(id: string, item: string): Species {
    const dex = Dex.mod(this.rules);
    const species = dex.species.get(id);
    const form = dex.species.get(dex.items.get(item).forcedForme);
    return form.baseSpecies === species.baseSpecies ? form : species;
  }

  private ability(species: Species, owner: Owner, wishes: Entry[], wanted: string): string {
    const own = abilitiesOf(species);
    if (own.includes(wanted)) return wanted;
    const wished = idsOf(wishes, 'abilities').length > 0;
    const keepsOwn = owner.later || isExclusive(wanted) || (!wished && own.some(isExclusive));
    return keepsOwn ? this.random.sample(own) : wanted;
  }

  private shuffled(values: number[]): number[] {
    this.random.shuffle(values);
    return values;
  }
}

function numberOf(species: string): number {
  return Dex.species.get(species).num;
}

function isAttack(move: string): boolean {
  return Dex.moves.get(move).basePower > 0;
}
