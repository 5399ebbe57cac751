import { Dex } from 'pokemon-showdown';

import { wholeScope } from '../scope';
import { conditionConstant, enumeration, identifier, list, quoted, struct, table, typeConstant } from './go';
import { allSpecies, speciesID } from './species';

/** An item's rule for being taken, which looks only at the species of its holder and its taker. */
type TakeRule = (item: Item, holder: { baseSpecies: Species }, taker?: { baseSpecies: Species }) => boolean;

/** A species to which no item is bound. */
const STRANGER = Dex.species.get('Rattata');

/** The declarations of generated_items.go. */
export function itemsSource(): string[] {
  const items = wholeScope('items').map((id) => Dex.items.get(id));
  return [
    enumeration('itemID', ['noItem', ...items.map(constantOf), 'itemCount']),
    table('itemFigures', '[itemCount]itemFacts', items.map((item) => `${constantOf(item)}: ${facts(item)}`)),
  ];
}

function constantOf(item: Item): string {
  return identifier('item', item.name);
}

function facts(item: Item): string {
  const type = item.onPlate ?? item.onMemory ?? item.onDrive;
  const megas = Object.entries(item.megaStone ?? {}).map((pair) => list('', pair.map(speciesID)));
  return struct('', {
    name: quoted(item.name.replace('Up-Grade', 'Upgrade')),
    flingPower: item.fling?.basePower,
    flingGives: conditionConstant(item.fling?.status ?? item.fling?.volatileStatus),
    berry: item.isBerry,
    ignoresKlutz: item.ignoreKlutz,
    family: familyOf(item),
    typ: type && typeConstant(type),
    form: item.forcedForme && speciesID(item.forcedForme),
    megas: list('[]megaEvolution', megas),
    ...bindings(item),
  });
}

function familyOf(item: Item): string | undefined {
  if (item.onPlate) return 'plate';
  if (item.onMemory) return 'memoryDisc';
  return item.onDrive && 'drive';
}

/** Who cannot lose an item. A family is named once if that holds for all its forms. */
function bindings(item: Item): { boundFamilies: string; boundForms: string; bindsTaker: boolean } {
  const bound = allSpecies.filter((species) => stays(item, species));
  const isWhole = (family: string): boolean =>
    allSpecies.every((species) => species.baseSpecies !== family || bound.includes(species));
  const ids = (species: Species[]): string => list('[]speciesID', species.map(({ name }) => speciesID(name)));
  return {
    boundFamilies: ids(bound.filter(({ forme, baseSpecies }) => !forme && isWhole(baseSpecies))),
    boundForms: ids(bound.filter(({ baseSpecies }) => !isWhole(baseSpecies))),
    bindsTaker: bound.length > 0 && stays(item, STRANGER, bound[0]),
  };
}

/** Asks Showdown's own rule whether an item stays with its holder. */
function stays(item: Item, holder: Species, taker?: Species): boolean {
  const { onTakeItem } = item as { onTakeItem?: TakeRule | boolean };
  return typeof onTakeItem === 'function' && !onTakeItem(item, { baseSpecies: holder }, taker && { baseSpecies: taker });
}
