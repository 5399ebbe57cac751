// Changes one thing in a legal team. The change need not make it illegal: Showdown says whether it does.

import { Dex, type PRNG } from 'pokemon-showdown';

import { abilitiesOf } from '../owners';
import { learnset } from '../rentals/rental';
import { wholeScope } from '../scope';
import { STATS } from '../trace';
import { bareSet, evenStats } from './judge';

/** It is given the team, one of its members, and another. */
type Spoiler = (random: PRNG, set: PokemonSet, other: PokemonSet, team: PokemonSet[]) => void;

const species = wholeScope('species').map((id) => Dex.species.get(id));
const legends = species.filter(({ tags }) => tags.includes('Restricted Legendary') || tags.includes('Mythical'));
const forms = species.filter(({ forme, otherFormes }) => forme !== '' || otherFormes);
const moves = wholeScope('moves').map((id) => Dex.moves.get(id).name);
const abilities = wholeScope('abilities').map((id) => Dex.abilities.get(id).name);
const items = wholeScope('items').map((id) => Dex.items.get(id));
const ou = Dex.formats.getRuleTable(Dex.formats.get('gen9ou'));

function abilityNames(owner: Species): string[] {
  return abilitiesOf(owner).map((id) => Dex.abilities.get(id).name);
}

/** Makes a set a plain one of another species, with one move that it has in some game. */
function become(random: PRNG, set: PokemonSet, newcomer: Species): void {
  const bare = bareSet(newcomer);
  const move = random.sample(learnset(newcomer)).name;
  Object.assign(set, bare, {
    ability: random.sample(abilityNames(newcomer)),
    moves: [...new Set([...bare.moves, move])],
    teraType: undefined,
  });
}

function replaceMove(random: PRNG, set: PokemonSet, candidates: string[]): void {
  if (candidates.length > 0) set.moves[random.random(set.moves.length)] = random.sample(candidates);
}

function kinOf(set: PokemonSet): Species[] {
  return species.filter(({ num }) => num === Dex.species.get(set.species).num);
}

function pastMoves(set: PokemonSet): Move[] {
  return learnset(Dex.species.get(set.species));
}

export const SPOILERS: Record<string, Spoiler> = {
  species(random, set) {
    become(random, set, random.sample(species));
  },
  legends(random, set, other, team) {
    for (const member of team.slice(0, random.random(1, 4))) become(random, member, random.sample(legends));
  },
  form(random, set) {
    become(random, set, random.sample(forms));
    set.species = random.sample(kinOf(set)).name;
  },
  'form item'(random, set) {
    const item = random.sample(items.filter(({ itemUser }) => itemUser));
    const user = Dex.species.get(random.sample(item.itemUser ?? []));
    become(random, set, random.sample(species.filter(({ num }) => num === user.num)));
    set.item = item.name;
    if (item.megaStone && random.randomChance(1, 2)) set.ability = Dex.species.get(Object.values(item.megaStone)[0]).abilities[0];
  },
  'species twice'(random, set, other) {
    become(random, set, random.sample(kinOf(other)));
  },
  fusions(random, set, other) {
    const fused = species.filter(({ name }) => /^(Kyurem|Necrozma|Calyrex)-/.test(name));
    for (const member of [set, other]) become(random, member, random.sample(fused));
  },
  'any ability'(random, set) {
    set.ability = random.sample(abilities);
  },
  'own ability'(random, set) {
    set.ability = random.sample(['', ...abilityNames(Dex.species.get(set.species))]);
  },
  'any move'(random, set) {
    replaceMove(random, set, moves);
  },
  'move of any game'(random, set) {
    replaceMove(random, set, pastMoves(set).map(({ name }) => name));
  },
  'move under a clause'(random, set) {
    const suspect = pastMoves(set).filter(({ id, ohko, status }) => Boolean(ohko) || status === 'slp' || ou.isBanned(`move:${id}`));
    replaceMove(random, set, suspect.map(({ name }) => name));
  },
  'move twice'(random, set) {
    replaceMove(random, set, set.moves);
  },
  'number of moves'(random, set) {
    set.moves = [...set.moves, random.sample(pastMoves(set)).name].slice(0, random.sample([0, 1, 5]));
  },
  item(random, set) {
    set.item = random.sample(items).name;
  },
  'item twice'(random, set, other) {
    set.item = other.item;
  },
  'one more EV'(random, set) {
    set.evs[random.sample([...STATS])] += random.random(1, 5);
  },
  'EVs in one stat'(random, set) {
    set.evs = { ...evenStats(0), [random.sample([...STATS])]: random.sample([-1, 32, 33, 252, 255, 256]) };
  },
  'no EVs'(random, set) {
    set.evs = evenStats(0);
    set.nature = random.sample(['', 'Serious', 'Hardy', 'Jolly']);
  },
  IVs(random, set) {
    for (const stat of STATS) set.ivs[stat] = random.sample([0, 30, 31, 31]);
  },
  level(random, set) {
    set.level = random.randomChance(1, 3) ? random.sample([1, 50, 101]) : random.random(1, 100);
  },
  nature(random, set) {
    set.nature = random.sample(['', 'Grumpy', 'Bold', 'Naive']);
  },
  gender(random, set) {
    set.gender = random.sample(['M', 'F']);
  },
  'Tera type'(random, set) {
    set.teraType = random.sample(['', 'Sound', 'Stellar', 'Fire', 'Water']);
  },
  'too few'(random, set, other, team) {
    team.splice(random.random(1, team.length));
  },
  'too many'(random, set, other, team) {
    team.push(structuredClone(set));
    become(random, set, random.sample(species));
  },
};
