// Reads scope.txt, which lists what the engine plays.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export type Mechanics = 'gen9' | 'champions';
export type Table = 'species' | 'moves' | 'abilities' | 'items';

/** The ids under each heading, such as "gen9 moves". */
const sections = new Map<string, string[]>();
for (const section of readFileSync(join(__dirname, '../scope.txt'), 'utf8').split(/^\[/m).slice(1)) {
  const [heading, ids] = section.split(']');
  sections.set(heading, ids.trim().split(/\s+/));
}

/** The ids in one table under one set of mechanics. */
export function scope(mechanics: Mechanics, table: Table): readonly string[] {
  const ids = sections.get(`${mechanics} ${table}`);
  if (ids === undefined) throw new Error(`scope.txt has no [${mechanics} ${table}]`);
  return ids;
}

/** The ids in one table under either set of mechanics, in alphabetical order. */
export function wholeScope(table: Table): string[] {
  return [...new Set([...scope('gen9', table), ...scope('champions', table)])].sort();
}
