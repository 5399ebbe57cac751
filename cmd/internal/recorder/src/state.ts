// Reads from a battle the state that a trace holds after each step.

import { type Battle, type Pokemon, type Side, toID } from 'pokemon-showdown';

import { membersOf, slotOf } from './dice';
import type { ActiveState, MemberState, SideState, State } from './trace';

const RECORDED_VOLATILES = [
  'substitute', 'confusion', 'leechseed', 'taunt', 'encore', 'disable', 'torment', 'healblock', 'attract', 'yawn',
  'curse', 'saltcure', 'partiallytrapped', 'perishsong', 'magnetrise', 'commanding',
];

export function stateOf(battle: Battle): State {
  // Showdown keeps its clauses, and counters such as Echoed Voice's, among the conditions of the field.
  const field = Object.keys(battle.field.pseudoWeather).filter((id) => battle.dex.moves.get(id).pseudoWeather);
  return {
    turn: battle.turn,
    winner: battle.sides.find((side) => side.name === battle.winner)?.n,
    weather: battle.field.weather || undefined,
    terrain: battle.field.terrain || undefined,
    field: listOrNothing(field.sort()),
    sides: battle.sides.map(sideStateOf),
  };
}

function sideStateOf(side: Side): SideState {
  const ids = Object.keys(side.sideConditions).sort();
  return {
    active: side.active.map(activeStateOf),
    conditions: tableOrNothing(ids.map((id) => [id, Number(side.sideConditions[id].layers ?? 1)])),
    team: membersOf(side).map(memberStateOf),
  };
}

function activeStateOf(pokemon: Pokemon): ActiveState {
  const slot = slotOf(pokemon);
  if (pokemon.hp === 0) return { slot };
  return {
    slot,
    species: pokemon.species.id,
    // The type of a Pokémon that has none is "???", which has no id.
    types: pokemon.getTypes().map((type) => toID(type) || type),
    ability: pokemon.ability,
    boosts: tableOrNothing(Object.entries(pokemon.boosts).filter(([, stage]) => stage !== 0)),
    volatiles: listOrNothing(RECORDED_VOLATILES.filter((id) => id in pokemon.volatiles)),
    illusion: pokemon.illusion ? slotOf(pokemon.illusion) : undefined,
  };
}

function memberStateOf(pokemon: Pokemon): MemberState {
  if (pokemon.hp === 0) return { hp: 0 };
  return {
    hp: pokemon.hp,
    status: pokemon.status || undefined,
    item: pokemon.item || undefined,
    tera: pokemon.terastallized ? true : undefined,
    pp: pokemon.moveSlots.map((slot) => slot.pp),
  };
}

function listOrNothing(list: string[]): string[] | undefined {
  return list.length > 0 ? list : undefined;
}

function tableOrNothing(entries: [string, number][]): Record<string, number> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
