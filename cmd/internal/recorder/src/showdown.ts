import { Battle, Dex, type Pokemon, type Side } from 'pokemon-showdown';

import { NamedDice, slotOf } from './dice';
import type { MemberState, PokemonSet, SideState, State, Step, Trace } from './trace';

const RULES = 'gen9customgame@@@!Team Preview,Sleep Clause Mod';
const MAX_TURNS = 200;
const RECORDED_VOLATILES = ['substitute', 'confusion', 'leechseed', 'taunt', 'encore'];

/** Supplies what is left open in a battle. */
export interface Director {
  choose(legal: string[]): string;
  roll(): number[];
}

/** Has Showdown play one battle. The log has Showdown's own messages for each step. */
export function play(teams: PokemonSet[][], director: Director): { trace: Trace; log: string[][] } {
  const dice = new NamedDice();
  const battle = new Battle({ formatid: RULES as ID, prng: dice });
  dice.follow(battle);

  const steps: Step[] = [];
  const log: string[][] = [];
  let logged = 0;
  const step = (legal: string[][], choices: string[], act: () => void): void => {
    dice.faces = director.roll();
    act();
    steps.push({ legal, choices, dice: dice.faces, state: stateOf(battle) });
    log.push(battle.log.slice(logged));
    logged = battle.log.length;
  };

  step([[], []], ['', ''], () => {
    battle.setPlayer('p1', { name: 'p1', team: teams[0].map(trained) });
    battle.setPlayer('p2', { name: 'p2', team: teams[1].map(trained) });
  });
  while (!battle.ended && battle.turn <= MAX_TURNS) {
    const legal = battle.sides.map(choicesOf);
    const choices = legal.map((options) => (options.length > 0 ? director.choose(options) : ''));
    step(legal, choices, () => battle.sides.forEach((side) => submit(side, choices[side.n])));
  }

  const withStats = battle.sides.map((side) =>
    membersOf(side).map((pokemon, slot) => ({ ...teams[side.n][slot], stats: pokemon.baseStoredStats })),
  );
  return { trace: { teams: withStats, steps }, log };
}

/** Fills in what is the same for every Pokémon of a live battle. A gender is given so that none is drawn. */
function trained(set: PokemonSet): Pokemon['set'] {
  const { name, gender } = Dex.species.get(set.species);
  return {
    ...structuredClone(set),
    name,
    gender: gender || 'F',
    nature: 'Hardy',
    evs: { hp: 85, atk: 85, def: 85, spa: 85, spd: 85, spe: 85 },
    ivs: { hp: 31, atk: 31, def: 31, spa: 31, spd: 31, spe: 31 },
  };
}

function membersOf(side: Side): Pokemon[] {
  return side.pokemon.toSorted((a, b) => slotOf(a) - slotOf(b));
}

function choicesOf(side: Side): string[] {
  const request = side.activeRequest;
  if (!request || request.wait || request.teamPreview) return [];

  const choices: string[] = [];
  if (!request.forceSwitch) {
    for (const move of request.active[0].moves) {
      if (!move.disabled) choices.push(`move ${move.id}`);
    }
  }
  if (request.forceSwitch || !side.active[0].trapped) {
    for (const pokemon of membersOf(side)) {
      if (!pokemon.isActive && !pokemon.fainted) choices.push(`switch ${slotOf(pokemon)}`);
    }
  }
  return choices;
}

function submit(side: Side, choice: string): void {
  if (choice === '') return;
  const [verb, slot] = choice.split(' ');
  const input = verb === 'switch' ? `switch ${membersOf(side)[Number(slot)].position + 1}` : choice;
  if (!side.battle.choose(side.id, input)) throw new Error(`Showdown refused "${choice}": ${side.choice.error}`);
}

// A field that is undefined is left out of the JSON.
function stateOf(battle: Battle): State {
  return {
    turn: battle.turn,
    winner: battle.sides.find((side) => side.name === battle.winner)?.n,
    weather: battle.field.weather || undefined,
    terrain: battle.field.terrain || undefined,
    sides: battle.sides.map(sideStateOf),
  };
}

function sideStateOf(side: Side): SideState {
  const out = side.active[0];
  const state: SideState = { active: slotOf(out), team: membersOf(side).map(memberStateOf) };
  for (const [id, condition] of Object.entries(side.sideConditions)) {
    (state.conditions ??= {})[id] = Number(condition.layers ?? 1);
  }
  if (out.hp === 0) return state;

  for (const [stat, stage] of Object.entries(out.boosts)) {
    if (stage !== 0) (state.boosts ??= {})[stat] = stage;
  }
  for (const id of RECORDED_VOLATILES) {
    if (id in out.volatiles) (state.volatiles ??= []).push(id);
  }
  return state;
}

function memberStateOf(pokemon: Pokemon): MemberState {
  if (pokemon.hp === 0) return { hp: 0 };
  return {
    hp: pokemon.hp,
    status: pokemon.status || undefined,
    item: pokemon.item || undefined,
    pp: pokemon.moveSlots.map((slot) => slot.pp),
  };
}
