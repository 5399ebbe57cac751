// Knows which moves, abilities and items belong with a species.

import { Dex, toID } from 'pokemon-showdown';

import type { Entry } from './entries';
import { type Mechanics, scope } from './scope';

/** The families for which a move works, or works differently. */
const MOVE_OWNERS: Partial<Record<string, string>> = {
  aurawheel: 'Morpeko',
  darkvoid: 'Darkrai',
  hyperspacefury: 'Hoopa',
  ivycudgel: 'Ogerpon',
  judgment: 'Arceus',
  multiattack: 'Silvally',
  ragingbull: 'Tauros',
  relicsong: 'Meloetta',
  technoblast: 'Genesect',
  terastarstorm: 'Terapagos',
};

/** Besides those that cannot be suppressed, these are the abilities that need one species or come with its forms. */
const EXCLUSIVE = /^(commander|embodyaspect.+|flowergift|forecast|hungerswitch|poisonpuppeteer|teraformzero|terashell)$/;

/** A species that an entry belongs with, and the item that it needs to come by the entry, such as a Mega Stone. */
export interface Owner {
  species: string;
  item?: string;
  /** The entry is the ability of a form that the species takes in battle. */
  later?: boolean;
}

/** Reports whether an ability is never given to another species. */
export function isExclusive(ability: string): boolean {
  return Boolean(Dex.abilities.get(ability).flags.cantsuppress) || EXCLUSIVE.test(ability);
}

export function abilitiesOf(species: Species): string[] {
  return Object.values(species.abilities).map(toID);
}

/** The form in which a species is brought to a battle. */
export function broughtForm(species: Species): Species {
  return species.battleOnly ? Dex.species.get([species.battleOnly].flat()[0]) : species;
}

/** Finding an ability's owners reads the whole Pokédex, so the answers are kept. */
const found = new Map<string, Owner[]>();

/** The owners of an entry that are in scope. Most entries have none, and go with any species. */
export function ownersOf(rules: Mechanics, entry: Entry): Owner[] {
  const inScope = ({ species, item }: Owner): boolean =>
    scope(rules, 'species').includes(species) && (!item || scope(rules, 'items').includes(item));
  const key = `${rules} ${entry.table} ${entry.id}`;
  const owners = found.get(key) ?? allOwners(rules, entry).filter(inScope);
  found.set(key, owners);
  return owners;
}

function allOwners(rules: Mechanics, { table, id }: Entry): Owner[] {
  switch (table) {
    case 'species':
      return [{ species: id }];
    case 'moves':
      return moveOwners(id);
    case 'items':
      return itemOwners(rules, id);
    case 'abilities':
      return abilityOwners(rules, id);
  }
}

function moveOwners(id: string): Owner[] {
  const family = MOVE_OWNERS[id];
  if (!family) return [];
  return [family, ...(Dex.species.get(family).otherFormes ?? [])].map((name) => ({ species: toID(name) }));
}

function itemOwners(rules: Mechanics, id: string): Owner[] {
  const item = Dex.mod(rules).items.get(id);
  const names = item.forcedForme ? [item.forcedForme] : (item.itemUser ?? []);
  return names.map((name) => ({ species: broughtForm(Dex.species.get(name)).id }));
}

function abilityOwners(rules: Mechanics, id: string): Owner[] {
  const dex = Dex.mod(rules);
  const { name } = dex.abilities.get(id);
  const holders = dex.species.all().filter((species) => Object.values(species.abilities).includes(name));
  const brought = holders.filter((species) => scope(rules, 'species').includes(species.id));
  if (brought.length > 0) return isExclusive(id) ? brought.map((species) => ({ species: species.id })) : [];

  const battleForms = holders.filter((species) => species.battleOnly);
  return battleForms.map((form) => ({ species: broughtForm(form).id, item: toID(form.requiredItem), later: true }));
}
