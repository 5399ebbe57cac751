// Reads spare-sets.txt, which has sets for the species that Showdown's random battles lack.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { Dex } from 'pokemon-showdown';

import { needsNoAttack, teraTypeFor } from './fit';
import { columnsOf } from './file';
import type { Rental } from './rental';

export function spareRentals(): Rental[] {
  const text = readFileSync(join(__dirname, '../../spare-sets.txt'), 'utf8');
  return columnsOf(text).map(([name, ability, item, moveList]) => {
    const species = Dex.species.get(name);
    if (!species.exists) throw new Error(`spare-sets.txt: Showdown has no species called "${name}"`);
    const moves = moveList.split(', ').sort();
    return {
      species,
      level: 100,
      ability,
      item,
      moves,
      tera: teraTypeFor(species, ability, moves),
      untrainedAttack: needsNoAttack(moves),
      untrainedSpeed: moves.includes('Gyro Ball') || moves.includes('Trick Room'),
    };
  });
}
