import { Dex, toID } from 'pokemon-showdown';

import { abilitiesOf } from '../owners';
import { scope, type Table } from '../scope';

/** A ready-made set. Names are Showdown's, and not its ids. */
export interface Rental {
  species: Species;
  level: number;
  ability: string;
  item: string;
  moves: string[];
  tera: string;
  /** Whether the stat has 0 EVs and 0 IVs. */
  untrainedAttack: boolean;
  untrainedSpeed: boolean;
}

/** Rentals battle under the rules of the ninth generation. */
export function playable(table: Table, name: string): boolean {
  return scope('gen9', table).includes(toID(name));
}

/** Meltan evolves only in Pokémon GO, which Showdown leaves out. */
export function isUnevolved(species: Species): boolean {
  return species.nfe || species.id === 'meltan';
}

/** The moves in scope that a species can learn in any game, in alphabetical order. */
export function learnset(species: Species): Move[] {
  const ids = [...Dex.species.getMovePool(species.id, true)].filter((id) => playable('moves', id));
  return ids.sort().map((id) => Dex.moves.get(id));
}

/** Throws if the engine could not play a rental, or if its ability is not the species' own. */
export function check({ species, ability, item, moves, tera }: Rental): void {
  const faults = moves.filter((move) => !playable('moves', move)).map((move) => `the move ${move}`);
  if (!abilitiesOf(species).includes(toID(ability))) faults.push(`the ability "${ability}"`);
  if (item !== '' && !playable('items', item)) faults.push(`the item ${item}`);
  if (!Dex.types.isName(tera)) faults.push(`the Tera type "${tera}"`);
  if (moves.length < 1 || moves.length > 4 || new Set(moves).size < moves.length) faults.push(`the moves ${moves.join(', ')}`);
  if (faults.length > 0) throw new Error(`${species.name} cannot have ${faults.join(' or ')}`);
}
