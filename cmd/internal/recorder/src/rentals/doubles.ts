// Adapts a singles set for doubles. Showdown has doubles sets only for Scarlet and Violet.

import { Dex } from 'pokemon-showdown';

import { attacksOf, best, extraAttack, needsNoAttack, strength } from './fit';
import { learnset, type Rental } from './rental';

/** The moves that pay off only in a long game with much switching. */
const SLOW_MOVES = [
  'Aromatherapy', 'Circle Throw', 'Defog', 'Dragon Tail', 'Heal Bell', 'Rapid Spin', 'Roar', 'Sleep Talk', 'Spikes',
  'Stealth Rock', 'Sticky Web', 'Substitute', 'Teleport', 'Toxic', 'Toxic Spikes', 'Whirlwind', 'Wish',
];

/** The moves that help a partner, best first. */
const SUPPORT_MOVES = ['Follow Me', 'Rage Powder', 'Fake Out', 'Tailwind', 'Icy Wind', 'Electroweb', 'Helping Hand'];

/** What can stand in for an attack that would hit the partner too, best first. */
const SAFER_ATTACKS: Partial<Record<string, string[]>> = {
  'Boomburst': ['Hyper Voice'],
  'Discharge': ['Thunderbolt'],
  'Earthquake': ['High Horsepower', 'Stomping Tantrum', 'Drill Run'],
  'Lava Plume': ['Heat Wave', 'Flamethrower'],
  'Sludge Wave': ['Sludge Bomb'],
  'Surf': ['Muddy Water', 'Scald', 'Hydro Pump'],
};

const PROTECTING_MOVES = ['Protect', 'Detect', "King's Shield", 'Obstruct', 'Spiky Shield', 'Baneful Bunker'];

/** Returns nothing if the set would be left with no attack or with an empty place. */
export function forDoubles(singles: Rental): Rental | undefined {
  const learnt = learnset(singles.species).map(({ name }) => name);
  const rental = { ...singles, moves: singles.moves.filter((move) => !SLOW_MOVES.includes(move)) };
  const isOpen = (move: string): boolean => learnt.includes(move) && !rental.moves.includes(move);
  rental.moves = rental.moves.map((move) => SAFER_ATTACKS[move]?.find(isOpen) ?? move);

  const attacksOnly = rental.item.startsWith('Choice') || rental.item === 'Assault Vest';
  if (!attacksOnly && isOpen('Protect') && !rental.moves.some((move) => PROTECTING_MOVES.includes(move))) {
    const dropped = rental.moves.length === 4 ? leastUseful(rental) : undefined;
    rental.moves = [...rental.moves.filter((move) => move !== dropped), 'Protect'];
  }
  while (rental.moves.length < 4) {
    const support = attacksOnly || attacksOf(rental.moves).length === 0 ? undefined : SUPPORT_MOVES.find(isOpen);
    const move = support ?? extraAttack(rental);
    if (!move) return undefined;
    rental.moves.push(move);
  }
  if (attacksOf(rental.moves).every((move) => move.target === 'scripted')) return undefined;

  rental.moves.sort();
  rental.untrainedAttack = needsNoAttack(rental.moves);
  rental.untrainedSpeed &&= rental.moves.some((move) => move === 'Gyro Ball' || move === 'Trick Room');
  // There are few hazards in doubles.
  if (rental.item === 'Heavy-Duty Boots') rental.item = rental.species.maxHP ? 'Focus Sash' : 'Sitrus Berry';
  return rental;
}

/** A heal, or else the weakest of three or four attacks, sparing those of the set's own types, or else a status move. */
function leastUseful({ species, moves, tera }: Rental): string {
  const others = moves.map((name) => Dex.moves.get(name)).filter((move) => move.category === 'Status');
  const heal = others.find((move) => move.flags.heal);
  if (heal) return heal.name;

  const attacks = attacksOf(moves);
  if (attacks.length >= 3) {
    const own = [...species.types, tera];
    const worth = (move: Move): number => strength(move) * (own.includes(move.type) || move.id === 'multiattack' ? 3 : 1);
    return best(attacks, (move) => -worth(move)).name;
  }
  return best(others, (move) => Number(!move.boosts && !move.status)).name;
}
