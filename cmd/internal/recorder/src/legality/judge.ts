// Puts narrow questions to Showdown's team validator.

import { Dex, TeamValidator } from 'pokemon-showdown';

/** The formats for built teams, each with the game whose species and learnsets it has. */
export const GAMES = {
  gen9ou: 'gen9',
  gen9nationaldexag: 'natdex',
  gen9vgc2025regi: 'gen9',
  gen9championsbssregmb: 'champions',
  gen9championsvgc2026regmb: 'champions',
};

export type Standing = 'legal' | 'banned' | 'absent';

/** A species that every format allows, on which moves and items are tried. */
export const DUMMY = Dex.species.get('Garchomp');

export function evenStats(value: number): StatsTable {
  return { hp: value, atk: value, def: value, spa: value, spd: value, spe: value };
}

/** A set that has only what its form needs. Its one EV keeps Showdown from asking whether they were forgotten. */
export function bareSet(species: Species): PokemonSet {
  return {
    name: '',
    species: species.name,
    item: species.requiredItems?.[0] ?? '',
    ability: species.abilities[0],
    moves: species.requiredMove ? [species.requiredMove] : [],
    nature: 'Hardy',
    gender: '',
    evs: { ...evenStats(0), hp: 1 },
    ivs: evenStats(31),
    level: 100,
  };
}

export class Judge {
  readonly validator: TeamValidator;

  constructor(format: string) {
    this.validator = new TeamValidator(format);
  }

  /** All that is said against a bare set with some changes. */
  complaints(species: Species, changes: Partial<PokemonSet> = {}): string {
    return (this.validator.validateSet({ ...bareSet(species), ...changes }, {}) ?? []).join('\n');
  }

  /** How a species stands, with any item or move. Its ability is left out of account. */
  standing(species: Species, changes: Partial<PokemonSet> = {}): Standing {
    const complaints = this.complaints(species, changes).replace(/.+'s ability .+/, '');
    if (/does not exist|not obtainable without/.test(complaints)) return 'absent';
    return complaints.includes('banned') ? 'banned' : 'legal';
  }

  bansAbility(id: string): boolean {
    return this.validator.checkAbility(bareSet(DUMMY), this.validator.dex.abilities.get(id), {}) !== null;
  }

  /** The lowest level at which a species can have evolved, or have been caught evolved. */
  lowestLevel(species: Species, ivs: StatsTable): number {
    return firstLevel((level) => !this.complaints(species, { ivs, level }).includes('to be evolved'));
  }

  needsPerfectIVs(species: Species): boolean {
    return this.complaints(species, { ivs: evenStats(0) }).includes('three perfect IVs');
  }

  /** The level from which a species can know each of the moves that it can learn. */
  learnset(species: Species, moves: string[]): Map<string, number> {
    const { dex } = this.validator;
    const own = dex.species.get(species.id);
    const listed = new Set(dex.species.getFullLearnset(own.id).flatMap(({ learnset }) => Object.keys(learnset)));
    const levels = new Map<string, number>();
    for (const id of moves.filter((move) => listed.has(move) || listed.has('sketch'))) {
      const set = bareSet(own);
      set.moves.push(id);
      const learnsAt = (level: number): boolean =>
        this.validator.checkCanLearn(dex.moves.get(id), own, undefined, { ...set, level }) === null;
      if (learnsAt(100) && this.validator.validateForme(set).length === 0) levels.set(id, firstLevel(learnsAt));
    }
    return levels;
  }
}

/** Finds the level from which something holds, given that it does at 100. */
function firstLevel(holds: (level: number) => boolean): number {
  if (holds(1)) return 1;
  let [fails, passes] = [1, 100];
  while (passes - fails > 1) {
    const middle = Math.floor((fails + passes) / 2);
    if (holds(middle)) passes = middle;
    else fails = middle;
  }
  return passes;
}
