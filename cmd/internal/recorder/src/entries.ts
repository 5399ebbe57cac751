import { Dex } from 'pokemon-showdown';

import { type Mechanics, scope, type Table } from './scope';

const TABLES = ['moves', 'abilities', 'items', 'species'] as const;

/** What may stand before a name, to say which table it is from. Metronome is both a move and an item. */
const PREFIXES = { moves: 'move:', abilities: 'ability:', items: 'item:', species: 'species:' };

/** A move, ability, item or species, by Showdown's id. */
export interface Entry {
  table: Table;
  id: string;
}

/** Finds an entry by its name, in scope or not. */
export function findEntry(name: string): Entry {
  const named = TABLES.find((table) => name.startsWith(PREFIXES[table]));
  const bareName = named ? name.slice(PREFIXES[named].length) : name;
  for (const table of named ? [named] : TABLES) {
    const { exists, id } = Dex[table].get(bareName);
    if (exists) return { table, id };
  }
  throw new Error(`Showdown has no move, ability, item or species called "${name}"`);
}

export function idsOf(entries: Entry[], table: Table): string[] {
  return entries.filter((entry) => entry.table === table).map(({ id }) => id);
}

export function inScope(rules: Mechanics, { table, id }: Entry): boolean {
  return scope(rules, table).includes(id);
}

/** The ids in a table that a set can have. Nothing knows Struggle. */
export function dealable(rules: Mechanics, table: Table): string[] {
  return scope(rules, table).filter((id) => id !== 'struggle');
}

/** Every move, then every ability, then every item. */
export function everyEffect(rules: Mechanics): Entry[] {
  const tables = ['moves', 'abilities', 'items'] as const;
  return tables.flatMap((table) => dealable(rules, table).map((id) => ({ table, id })));
}
