import { Dex } from 'pokemon-showdown';

import { displayName } from '../names';
import { broughtForm } from '../owners';
import { wholeScope } from '../scope';
import { STATS } from '../trace';
import { abilityConstant } from './abilities';
import { commented, identifier, list, quoted, struct, table, typeConstant } from './go';

/** The species that a rule names. Each of their forms gets a constant. */
const NAMED_WITH_FORMS = [
  'Aegislash', 'Castform', 'Cherrim', 'Cramorant', 'Cubone', 'Darkrai', 'Darmanitan', 'Dialga', 'Dondozo', 'Eiscue',
  'Farfetch’d', 'Giratina', 'Greninja', 'Groudon', 'Hoopa', 'Kyogre', 'Latias', 'Latios', 'Marowak', 'Meloetta', 'Mimikyu',
  'Minior', 'Morpeko', 'Ogerpon', 'Palafin', 'Palkia', 'Pecharunt', 'Shaymin', 'Shedinja', 'Sirfetch’d', 'Tatsugiri',
  'Tauros', 'Terapagos', 'Wishiwashi', 'Zacian', 'Zamazenta', 'Zygarde',
];

/** The species that a rule names, but whose many forms it does not. */
const NAMED_ALONE = ['Arceus', 'Pikachu', 'Silvally', 'Urshifu'];

/** The forms in battle that nothing in scope brings about. */
const UNREACHABLE_FORMS = /^(Necrozma-Ultra|Greninja-Ash)$|Totem|Gmax/;

const GENDERS: Partial<Record<string, string>> = { M: 'male', F: 'female', N: 'genderless' };

const brought = new Set(wholeScope('species'));
const megas = new Set(wholeScope('items').flatMap((id) => Object.values(Dex.items.get(id).megaStone ?? {})));

/** Every form that can be brought to a battle or arise in one, in the order of the engine's table. */
export const allSpecies = Dex.species
  .all()
  .filter((species) => brought.has(species.id) || arisesInBattle(species))
  .sort((a, b) => a.num - b.num);

function arisesInBattle(species: Species): boolean {
  if (species.isMega) return megas.has(species.name);
  return Boolean(species.battleOnly) && brought.has(broughtForm(species).id) && !UNREACHABLE_FORMS.test(species.name);
}

/** A species' place in the engine's table, where 0 stands for none. */
export function speciesID(name: string): number {
  const index = allSpecies.findIndex((species) => species.name === name);
  if (index < 0) throw new Error(`${name} is needed, and is not in scope.txt`);
  return index + 1;
}

/** The declarations of generated_species.go. */
export function speciesSource(): string[] {
  const named = allSpecies.filter(({ name, baseSpecies }) => NAMED_WITH_FORMS.includes(baseSpecies) || NAMED_ALONE.includes(name));
  const constants = named.map(({ name }) => `${identifier('species', name)} speciesID = ${speciesID(name)}`);
  return [
    commented('The species that a rule names.', ['const (', ...constants, ')'].join('\n')),
    table('speciesFigures', '[...]species', ['{}', ...allSpecies.map(figures)]),
  ];
}

function figures(species: Species): string {
  const name = displayName(species);
  const [first, second = 'noType'] = species.types.map(typeConstant);
  return struct('', {
    name: quoted(name),
    showdownName: name !== species.name && quoted(species.name),
    number: species.num,
    family: speciesID(species.baseSpecies),
    types: list('typePair', [first, second]),
    base: list('baseStats', STATS.map((stat) => species.baseStats[stat])),
    weight: species.weighthg,
    abilities: list('[]abilityID', Object.values(species.abilities).map(abilityConstant)),
    gender: GENDERS[species.gender],
    evolves: species.nfe,
    comesFrom: !brought.has(species.id) && speciesID(broughtForm(species).name),
    onlyTera: species.requiredTeraType && quoted(species.requiredTeraType),
  });
}
