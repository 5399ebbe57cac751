// Reads setups.txt, which says what else a battle needs for an effect to be set off.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { Dex, type PRNG, toID } from 'pokemon-showdown';

import { dealable, type Entry, findEntry, inScope } from './entries';
import { type Mechanics, scope } from './scope';

/** What the holder of an effect, its partner and the foe's lead are to have. */
export interface Setup {
  holder: Entry[];
  partner: Entry[];
  foe: Entry[];
}

const lines = readFileSync(join(__dirname, '../setups.txt'), 'utf8').split('\n');
const rows = lines
  .filter((line) => line.trim() !== '' && !line.startsWith('#'))
  .map((line) => {
    const [effects, holder = [], foe = [], partner = []] = line.split('|').map((column) => column.match(/\S+/g) ?? []);
    return { effects: effects.map(findEntry), holder, foe, partner };
  });

/** What sets these entries off. An entry that has several rows gets one of them. */
export function setupFor(entries: Entry[], rules: Mechanics, random: PRNG): Setup {
  const setup: Setup = { holder: [], partner: [], foe: [] };
  for (const { table, id } of entries) {
    const own = rows.filter(({ effects }) => effects.some((effect) => effect.table === table && effect.id === id));
    if (own.length === 0) continue;
    const row = random.sample(own);
    for (const role of ['holder', 'partner', 'foe'] as const) {
      for (const word of row[role]) {
        const options = meanings(word, rules);
        if (options.length > 0) setup[role].push(random.sample(options));
      }
    }
  }
  return setup;
}

/** The entries in scope that a word of the file can stand for. */
function meanings(word: string, rules: Mechanics): Entry[] {
  const [kind, detail] = word.split(':');
  const species = (suits: (species: Species) => boolean): Entry[] =>
    scope(rules, 'species')
      .filter((id) => isSturdy(Dex.species.get(id)) && suits(Dex.species.get(id)))
      .map((id) => ({ table: 'species', id }));

  switch (kind) {
    case 'no':
      return [{ table: 'items', id: '' }];
    case 'attack':
      return dealable(rules, 'moves')
        .filter((id) => isPlainAttack(Dex.moves.get(id), detail.split('+')))
        .map((id) => ({ table: 'moves', id }));
    case 'type':
      return species(({ types }) => types.map(toID).includes(toID(detail)));
    case 'weak':
      return species((one) => Dex.getImmunity(typeName(detail), one) && Dex.getEffectiveness(typeName(detail), one) > 0);
    default:
      return [findEntry(word)].filter((entry) => inScope(rules, entry));
  }
}

function typeName(id: string): string {
  return Dex.types.get(id).name;
}

/** Reports whether a species can take a few hits, and is free to hold any item. */
function isSturdy({ bst, requiredItems }: Species): boolean {
  return bst >= 480 && !requiredItems;
}

/** Reports whether a move simply hits, not too hard, and has every trait: a type, a category or one of Showdown's flags. */
function isPlainAttack(move: Move, traits: string[]): boolean {
  const conditional = move.onTry ?? move.onTryMove ?? move.onModifyType ?? move.selfSwitch ?? move.forceSwitch;
  if (conditional || move.basePower < 40 || move.basePower > 90) return false;
  const has: string[] = [toID(move.type), toID(move.category), ...Object.keys(move.flags)];
  return traits.every((trait) => has.includes(trait));
}
