// The teams that Showdown is asked to judge.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

import { Dex, type PRNG, Teams, type TeamValidator } from 'pokemon-showdown';

import { displayName } from '../names';
import { broughtForm } from '../owners';
import { columnsOf } from '../rentals/file';
import { allSpecies } from '../tables/species';
import { bareSet, evenStats } from './judge';

/** Reads every file in a folder as gzipped JSON lines, each with a paste in `text`. */
export function pastedTeams(folder: string): PokemonSet[][] {
  const lines = readdirSync(folder).flatMap((name) => gunzipSync(readFileSync(join(folder, name))).toString().trim().split('\n'));
  return lines.map((line) => (Teams.import((JSON.parse(line) as { text: string }).text) ?? []).map(asBrought));
}

/** Keeps what the engine's sets can hold, with the form and the moves that are brought to the battle. */
function asBrought(set: Partial<PokemonSet>): PokemonSet {
  const written = Dex.species.get(set.species);
  const cosmetic = Dex.species.get(written.baseSpecies).cosmeticFormes?.includes(written.name);
  const species = cosmetic ? Dex.species.get(written.baseSpecies) : broughtForm(written);
  const moves = (set.moves ?? []).filter((move) => move !== '').map((move) => Dex.moves.get(move).name);
  return {
    name: '',
    species: species.name,
    item: Dex.items.get(set.item).name,
    ability: Dex.abilities.get(set.ability).name,
    moves: moves.map((move) => move.replace(/^Behemoth .+/, 'Iron Head').replace(/^(Hidden Power).+/, '$1')),
    nature: Dex.natures.get(set.nature ?? '').name,
    gender: set.gender ?? '',
    evs: set.evs ?? evenStats(0),
    ivs: set.ivs ?? evenStats(31),
    level: set.level ?? 100,
    teraType: set.teraType && Dex.types.get(set.teraType).name,
  };
}

/** Makes teams that a format allows out of a file of rentals. */
export function rentalTeams(path: string, validator: TeamValidator, count: number, random: PRNG): PokemonSet[][] {
  const named = new Map(allSpecies.map((species) => [displayName(species), species]));
  const most = validator.ruleTable.evLimit === 510 ? 252 : 32;
  const sets = columnsOf(readFileSync(path, 'utf8')).flatMap(([name, , , , ability, item, moves, teraType]) => {
    const species = named.get(name);
    if (!species) return [];
    return { ...bareSet(species), ability, item, moves: moves.split(', '), teraType, evs: { ...evenStats(0), hp: most, spe: most } };
  });
  const legal = sets.filter((set) => !validator.validateSet(structuredClone(set), {}));

  const teams: PokemonSet[][] = [];
  while (teams.length < count) {
    const team = Array.from({ length: 6 }, () => structuredClone(random.sample(legal)));
    if (!validator.validateTeam(structuredClone(team))) teams.push(team);
  }
  return teams;
}
