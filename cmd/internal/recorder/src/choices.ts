// Translates between a trace's choices and Showdown's requests and commands.

import type { Pokemon, Side } from 'pokemon-showdown';

import { membersOf, slotOf } from './dice';

/** Showdown's number for each target. */
const LOCATIONS = new Map([['foe0', 1], ['foe1', 2], ['own0', -1], ['own1', -2]]);

/** What the Pokémon at a position may truly do. Showdown's request offers more while a trap or Imprison is hidden. */
export function legalChoices(pokemon: Pokemon, position: number): string[] {
  const { side } = pokemon;
  const request = side.activeRequest;
  if (!request || request.wait || request.teamPreview) return [];

  if (request.forceSwitch) {
    if (!request.forceSwitch[position]) return [];
    return 'revivalblessing' in side.slotConditions[position] ? revivals(side) : switches(side);
  }
  if (pokemon.fainted || 'commanding' in pokemon.volatiles) return [];

  const lockedMove = pokemon.getLockedMove();
  const usable = pokemon.getMoves(lockedMove).filter((move) => !move.disabled);
  const choices = usable.map((move) => `move ${move.id}`);
  if (lockedMove) return choices;

  if (usable.length === 0) choices.push('move struggle');
  if (!pokemon.trapped) choices.push(...switches(side));
  if (usable.length > 0 && pokemon.canMegaEvo) choices.push('mega');
  if (usable.length > 0 && pokemon.canTerastallize) choices.push('tera');
  return choices;
}

function switches(side: Side): string[] {
  const bench = membersOf(side).filter((member) => !member.fainted && !side.active.includes(member));
  return bench.map((member) => `switch ${slotOf(member)}`);
}

function revivals(side: Side): string[] {
  const fallen = membersOf(side).filter((member) => member.fainted);
  return fallen.map((member) => `revive ${slotOf(member)}`);
}

/** Where a move may be aimed. There is no choice in singles, or for a move that is locked or aims itself. */
export function targetsOf(pokemon: Pokemon, id: string): string[] {
  const { battle } = pokemon;
  if (battle.gameType === 'singles' || pokemon.getLockedMove()) return [];
  const kind = pokemon.getMoves().find((move) => move.id === id)?.target;
  return kind === undefined ? [] : targetsOfKind(pokemon, kind);
}

function targetsOfKind(pokemon: Pokemon, kind: string): string[] {
  const { battle } = pokemon;
  if (!battle.actions.targetTypeChoices(kind)) return [];
  const valid = [...LOCATIONS].filter(([, location]) => battle.validTargetLoc(location, pokemon, kind));
  return valid.map(([name]) => name);
}

/** Showdown's command for a side's choices, or nothing if the side was not asked. */
export function commandOf(side: Side, choices: string[]): string | undefined {
  if (!side.activeRequest || side.activeRequest.wait) return undefined;
  return side.active.map((pokemon, position) => positionCommand(pokemon, choices[position])).join(', ');
}

function positionCommand(pokemon: Pokemon, choice: string): string {
  if (choice === '') return 'pass';
  const [verb, object, ...extras] = choice.split(' ');
  if (verb !== 'move') return `switch ${membersOf(pokemon.side)[Number(object)].position + 1}`;

  const offered = pokemon.getMoveRequestData().moves;
  let index = offered.findIndex((move) => move.id === object);
  if (index < 0) {
    // A hidden Imprison leaves only Struggle. Showdown wants a well-formed choice of an offered move, and replaces it.
    index = 0;
    if (pokemon.battle.gameType === 'doubles') extras.push(...targetsOfKind(pokemon, offered[0].target ?? '').slice(0, 1));
  }
  const words = extras.map((word) => (word === 'tera' ? 'terastallize' : (LOCATIONS.get(word) ?? word)));
  return ['move', index + 1, ...words].join(' ');
}
