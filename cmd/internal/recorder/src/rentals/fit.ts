// Supplies what a set from before Scarlet and Violet lacks.

import { Dex } from 'pokemon-showdown';

import { learnset, type Rental } from './rental';

/** The Tera types that are chosen for what they resist, best first. */
const DEFENSIVE_TYPES = ['Steel', 'Water', 'Fairy', 'Poison', 'Ghost', 'Dragon'];

const SKIN_TYPES: Partial<Record<string, string>> = {
  Aerilate: 'Flying',
  Galvanize: 'Electric',
  Pixilate: 'Fairy',
  Refrigerate: 'Ice',
};

export function attacksOf(moves: string[]): Move[] {
  return moves.map((name) => Dex.moves.get(name)).filter((move) => move.category !== 'Status');
}

/** An attacker takes the type of its strongest attack. Any other takes the type that best covers its weaknesses. */
export function teraTypeFor(species: Species, ability: string, moves: string[]): string {
  if (species.requiredTeraType) return species.requiredTeraType;
  const attacks = attacksOf(moves).filter((move) => move.basePower > 0 && !move.selfdestruct);
  const setsUp = moves.some((name) => {
    const { target, boosts } = Dex.moves.get(name);
    return target === 'self' && (boosts?.atk ?? boosts?.spa ?? 0) > 0;
  });
  // Wonder Guard is balanced by Shedinja's many weaknesses, which a defensive type would remove.
  if (attacks.length < (setsUp ? 2 : 3) && ability !== 'Wonder Guard') return defensiveType(species);

  const typeOf = (move: Move): string => {
    if (move.id === 'multiattack') return species.types[0];
    return (move.type === 'Normal' && SKIN_TYPES[ability]) || move.type;
  };
  return typeOf(best(attacks, (move) => strength(move) * (species.types.includes(typeOf(move)) ? 2 : 1)));
}

function defensiveType(species: Species): string {
  const weaknesses = Dex.types.names().filter((type) => effect(type, species.types) > 0);
  return best(DEFENSIVE_TYPES, (tera) => weaknesses.reduce((sum, type) => sum - effect(type, [tera]), 0));
}

/** How many times an attack's type is doubled against some types, or halved if negative. An immunity counts as -2. */
function effect(attack: string, types: string[]): number {
  return Dex.getImmunity(attack, types) ? Dex.getEffectiveness(attack, types) : -2;
}

/** The best dependable attack that the species can learn of a type that the set lacks, if there is one. */
export function extraAttack({ species, moves }: Rental): string | undefined {
  const attacks = attacksOf(moves);
  const physical = attacks.filter((move) => move.category === 'Physical').length * 2 > attacks.length;
  const options = learnset(species).filter(
    (move) =>
      move.category === (physical ? 'Physical' : 'Special') &&
      isDependable(move) &&
      attacks.every(({ type }) => type !== move.type),
  );
  // A Normal attack is super effective against nothing.
  const worth = (move: Move): number => strength(move) / (move.type === 'Normal' ? 2 : 1);
  return options.length > 0 ? best(options, worth).name : undefined;
}

function isDependable(move: Move): boolean {
  const conditional = move.onTry ?? move.onTryImmunity ?? move.onModifyType ?? move.self ?? move.selfdestruct;
  if (conditional || move.basePowerCallback || move.flags.charge || move.mindBlownRecoil) return false;
  return move.basePower >= 40 && move.priority >= 0;
}

/** Power, allowing for misses and for several hits. */
export function strength(move: Move): number {
  const accuracy = move.accuracy === true ? 100 : move.accuracy;
  const hits = Array.isArray(move.multihit) ? 3 : (move.multihit ?? 1);
  // Moves such as Gyro Ball and Fishious Rend work out their power, and are in a set because it is high there.
  const power = move.basePowerCallback ? Math.max(90, move.basePower * 1.5) : move.basePower || 90;
  return (power * hits * accuracy) / 100;
}

/** The first of the options with the highest score. */
export function best<T>(options: T[], score: (option: T) => number): T {
  return options.reduce((leader, option) => (score(option) > score(leader) ? option : leader));
}

/** Reports whether a set has no use for its Attack, which would only add to Foul Play's and confusion's damage. */
export function needsNoAttack(moves: string[]): boolean {
  const usesAttack = (move: Move): boolean =>
    move.category === 'Physical' && !move.damage && !move.damageCallback && !['bodypress', 'foulplay'].includes(move.id);
  return !moves.includes('Transform') && !attacksOf(moves).some(usesAttack);
}
