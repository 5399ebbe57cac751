// The shape of a trace, which docs/live.md describes and engine/live/trace_test.go reads. Names are Showdown's ids.

export interface Trace {
  with?: string;
  teams: (PokemonSet & { stats: Record<string, number> })[][];
  steps: Step[];
}

export interface PokemonSet {
  species: string;
  level: number;
  ability: string;
  item: string;
  moves: string[];
}

export interface Step {
  legal: string[][];
  choices: string[];
  dice: number[];
  state: State;
}

export interface State {
  turn: number;
  winner?: number;
  weather?: string;
  terrain?: string;
  sides: SideState[];
}

export interface SideState {
  active: number;
  conditions?: Record<string, number>;
  boosts?: Record<string, number>;
  volatiles?: string[];
  team: MemberState[];
}

export interface MemberState {
  hp: number;
  status?: string;
  item?: string;
  pp?: number[];
}
