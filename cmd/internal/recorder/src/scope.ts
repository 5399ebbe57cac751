// Reads scope.txt, which lists what the engine plays.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export type Mechanics = 'gen9' | 'champions';
export type Table = 'species' | 'moves' | 'abilities' | 'items';

const sections = readFileSync(join(__dirname, '../scope.txt'), 'utf8').split(/^\[/m).slice(1);

/** The ids in one table under one set of mechanics. */
export function scope(mechanics: Mechanics, table: Table): string[] {
  const heading = `${mechanics} ${table}]`;
  const section = sections.find(text => text.startsWith(heading));
  if (section === undefined) throw new Error(`scope.txt has no [${heading}`);
  return section.slice(heading.length).trim().split(/\s+/);
}

/** The ids in one table under either set of mechanics, in alphabetical order. */
export function wholeScope(table: Table): string[] {
  return [...new Set([...scope('gen9', table), ...scope('champions', table)])].sort();
}
