// The shape of a trace, which docs/live-recorder.md describes and engine/live's tests read. Names are Showdown's ids.
// A field that is undefined is left out of the JSON.

import type { Mechanics } from './scope';

/** The order of a set's `evs`, `ivs` and `stats`. */
export const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'] as const;

/** All that is settled before a battle begins. */
export interface Match {
  rules: Mechanics;
  doubles?: true;
  sleepClause?: true;
  teams: PokemonSet[][];
}

export interface Trace extends Match {
  teams: (PokemonSet & { stats: number[] })[][];
  steps: Step[];
}

export interface PokemonSet {
  species: string;
  level: number;
  gender: string;
  nature: string;
  ability: string;
  item: string;
  moves: string[];
  tera?: string;
  /** Stat points, under the rules of Champions. */
  evs: number[];
  ivs: number[];
}

export interface Step {
  /** By side and position. */
  legal: string[][][];
  choices: string[][];
  dice: number[];
  state: State;
}

export interface State {
  turn: number;
  winner?: number;
  weather?: string;
  terrain?: string;
  field?: string[];
  sides: SideState[];
}

export interface SideState {
  active: ActiveState[];
  conditions?: Record<string, number>;
  team: MemberState[];
}

/** One that has fainted has only its slot. */
export interface ActiveState {
  slot: number;
  species?: string;
  types?: string[];
  ability?: string;
  boosts?: Record<string, number>;
  volatiles?: string[];
  illusion?: number;
}

export interface MemberState {
  hp: number;
  status?: string;
  item?: string;
  tera?: true;
  pp?: number[];
}
