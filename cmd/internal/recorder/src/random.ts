import { createHash } from 'node:crypto';

import { PRNG } from 'pokemon-showdown';

/** A generator that gives the same numbers for the same text. */
export function seeded(text: string): PRNG {
  return new PRNG(`sodium,${createHash('sha256').update(text).digest('hex')}`);
}

/** Picks an option, with a chance in proportion to its weight, which is a whole number. */
export function weighted<T>(random: PRNG, options: T[], weight: (option: T) => number): T {
  return random.sample(options.flatMap((option) => Array<T>(weight(option)).fill(option)));
}

/** Deals every card before it deals any again, so that a few battles cover a whole table. */
export class Deck {
  private left: string[] = [];

  constructor(
    private readonly cards: string[],
    private readonly random: PRNG,
  ) {}

  /** Deals until a card suits. One in the deck must. */
  deal(suits: (card: string) => boolean = () => true): string {
    for (;;) {
      if (this.left.length === 0) {
        this.left = [...this.cards];
        this.random.shuffle(this.left);
      }
      const [card] = this.left.splice(-1);
      if (suits(card)) return card;
    }
  }
}
