import type { PRNG } from 'pokemon-showdown';

import { type Entry, everyEffect, idsOf } from './entries';
import type { Mechanics } from './scope';
import { setupFor } from './setups';
import { Dealer, type Wishes } from './teams';
import type { Match } from './trace';

/** What the flags ask of every battle. */
export interface Terms {
  rules: Mechanics;
  doubles: boolean;
  size: number;
  forced: Entry[];
  opposed: Entry[];
  each: boolean;
}

/** A match, with the entries that it is about and the moves that each side is to favour. */
export interface Plan {
  match: Match;
  subjects: Entry[];
  favourites: string[][];
}

/** Plans a run of battles. */
export class Matchmaker {
  private readonly dealer: Dealer;
  private readonly effects: Entry[];

  constructor(
    private readonly terms: Terms,
    private readonly random: PRNG,
  ) {
    this.dealer = new Dealer(terms.rules, random);
    this.effects = everyEffect(terms.rules);
  }

  plan(number: number): Plan {
    const { rules, doubles, size, forced, opposed, each } = this.terms;
    const subjects = each ? [this.effects[number % this.effects.length], ...forced] : forced;
    // An effect meets itself in a third of its battles.
    const rivals = !each && opposed.length === 0 && number % 3 === 2 ? forced : opposed;
    const wishes = this.wishes(subjects, rivals);
    if (number % 2 === 1) wishes.reverse();

    const teams = wishes.map((wish) => this.dealer.team(size, wish));
    // Equal teams bring speed ties.
    if (subjects.length + rivals.length === 0 && number % 10 === 9) teams[1] = teams[0];
    const sleepClause = !doubles && this.random.randomChance(3, 4);
    return {
      match: { rules, doubles: doubles || undefined, sleepClause: sleepClause || undefined, teams },
      subjects,
      favourites: wishes.map(({ lead, partner }) => idsOf([...lead, ...partner], 'moves')),
    };
  }

  private wishes(...sides: Entry[][]): Wishes[] {
    const setups = sides.map((entries) => setupFor(entries, this.terms.rules, this.random));
    return sides.map((entries, side) => ({
      lead: [...entries, ...setups[side].holder, ...setups[1 - side].foe],
      partner: setups[side].partner,
    }));
  }
}
