import { type Battle, Pokemon, PRNG, Side } from 'pokemon-showdown';

/** The kinds of draw, in the order of a trace's dice. */
export const DRAWS = [
  'damage', 'accuracy', 'crit', 'secondary', 'hits', 'loadedDice', 'paralysis', 'sleep', 'thaw',
  'confusionTurns', 'confusionHit', 'rampage', 'protect', 'ability', 'move', 'drag', 'tie', 'target', 'item',
  'binding', 'attract',
] as const;

type Draw = (typeof DRAWS)[number];

/** Each die shows a number below this. */
export const FACES = 1000;

/** The draws that the handlers of conditions make, by effect and event. */
const HANDLER_DRAWS: Partial<Record<string, Draw>> = {
  'allyswitch Restart': 'protect',
  'attract BeforeMove': 'attract',
  'confusion BeforeMove': 'confusionHit',
  'confusion Start': 'confusionTurns',
  'frz BeforeMove': 'thaw',
  'lockedmove Start': 'rampage',
  'par BeforeMove': 'paralysis',
  'slp Start': 'sleep',
  'stall StallMove': 'protect',
  'twoturnmove Start': 'target',
};

/** All abilities share one die, and so do all moves and all items. */
const SHARED_DRAWS: Partial<Record<string, Draw>> = { Ability: 'ability', Move: 'move', Item: 'item' };

/** The part of Showdown that is running. Most parts make one kind of draw. */
type Place = Draw | 'handler' | 'hitLoop' | 'queue';

/** A generator that answers every draw of one kind with the same die, so the order of draws does not matter. */
export class NamedDice extends PRNG {
  /** One number for each of DRAWS. */
  faces: number[] = [];
  private readonly places: Place[] = [];
  private battle?: Battle;

  /** Wraps the methods that draw, to learn what each draw is for. Both teams must have joined the battle. */
  follow(battle: Battle): void {
    this.battle = battle;
    this.mark(battle, 'randomizer', 'damage');
    this.mark(battle, 'getRandomSwitchable', 'drag');
    this.mark(battle, 'getRandomTarget', 'target');
    this.mark(battle, 'runEvent', 'handler');
    this.mark(battle, 'singleEvent', 'handler');
    this.mark(battle.actions, 'getDamage', 'crit');
    this.mark(battle.actions, 'hitStepAccuracy', 'accuracy');
    this.mark(battle.actions, 'hitStepMoveHitLoop', 'hitLoop');
    this.mark(battle.actions, 'secondaries', 'secondary');
    this.mark(battle.actions, 'selfDrops', 'secondary');
    this.mark(battle.queue, 'insertChoice', 'queue');
    for (const side of battle.sides) {
      this.mark(side, 'randomFoe', 'target');
      // Only the moves that bind draw their length as the volatile is added. The rest draw in a handler.
      for (const pokemon of side.pokemon) this.mark(pokemon, 'addVolatile', 'binding');
    }
  }

  override random(from = 0, to?: number): number {
    // Showdown queues two simultaneous entries in either order, and then sorts them by speed anyway.
    if (this.places.at(-1) === 'queue') return from;
    const draw = this.currentDraw('loadedDice');
    return to === undefined ? this.pick(draw, from) : from + this.pick(draw, to - from);
  }

  override randomChance(times: number, outOf: number): boolean {
    return this.face(this.currentDraw('accuracy')) * outOf < times * FACES;
  }

  override sample<T>(options: readonly T[]): T {
    if (options.length === 1) return options[0];
    const draw = this.currentDraw('hits');
    const ordered = draw === 'drag' ? options.toSorted((a, b) => slotOf(a as Pokemon) - slotOf(b as Pokemon)) : options;
    return ordered[this.pick(draw, options.length)];
  }

  /** Showdown shuffles only to break speed ties. Here one side wins them all, and what belongs to no side is last. */
  override shuffle<T>(list: T[], start = 0, end = list.length): void {
    const winner = this.pick('tie', 2);
    const turns = [winner, 1 - winner, undefined];
    const tied = (list.slice(start, end) as Tied[]).sort(
      (a, b) =>
        turns.indexOf(sideOf(a)) - turns.indexOf(sideOf(b)) ||
        positionOf(a) - positionOf(b) ||
        effectOf(a).localeCompare(effectOf(b), 'en'),
    );
    list.splice(start, tied.length, ...(tied as T[]));
  }

  private mark<Owner>(owner: Owner, method: keyof Owner, place: Place): void {
    const original = owner[method] as (...args: unknown[]) => unknown;
    const marked = (...args: unknown[]): unknown => {
      this.places.push(place);
      const result = original.apply(owner, args);
      this.places.pop();
      return result;
    };
    owner[method] = marked as Owner[keyof Owner];
  }

  /** The loop over a move's hits makes three kinds of draw, each through another method, so the caller names it. */
  private currentDraw(inHitLoop: Draw): Draw {
    const place = this.places.at(-1);
    if (place === 'hitLoop') return inHitLoop;
    if (place === undefined || place === 'queue' || !this.battle) {
      throw new Error('Showdown drew in a method that is not followed: add it to follow in dice.ts');
    }
    if (place !== 'handler') return place;

    const { effect, event } = this.battle;
    // The added effect of a move has no id of its own.
    if (!effect.id) return 'move';
    const handler = `${effect.id} ${event.id}`;
    const draw = HANDLER_DRAWS[handler] ?? SHARED_DRAWS[effect.effectType];
    if (!draw) throw new Error(`no die for "${handler}": add it to HANDLER_DRAWS in dice.ts`);
    return draw;
  }

  private face(draw: Draw): number {
    return this.faces[DRAWS.indexOf(draw)];
  }

  private pick(draw: Draw, count: number): number {
    return Math.floor((this.face(draw) * count) / FACES);
  }
}

/** A Pokémon's place in the team as it was given. Showdown moves whoever is out to the front of its own list. */
export function slotOf(pokemon: Pokemon): number {
  return pokemon.side.team.indexOf(pokemon.set);
}

/** A side's Pokémon by slot. */
export function membersOf(side: Side): Pokemon[] {
  return side.pokemon.toSorted((a, b) => slotOf(a) - slotOf(b));
}

/** What Showdown sorts by speed: a Pokémon, an action of one, or the handler of an effect. */
interface Tied {
  pokemon?: unknown;
  effectHolder?: unknown;
  effect?: { id: string };
}

function ownerOf(tied: Tied): unknown {
  return tied.effectHolder ?? tied.pokemon ?? tied;
}

function sideOf(tied: Tied): number | undefined {
  const owner = ownerOf(tied);
  if (owner instanceof Side) return owner.n;
  return owner instanceof Pokemon ? owner.side.n : undefined;
}

/** What belongs to a whole side comes after what belongs to its Pokémon. */
function positionOf(tied: Tied): number {
  const owner = ownerOf(tied);
  return owner instanceof Pokemon ? owner.position : Number.MAX_SAFE_INTEGER;
}

function effectOf(tied: Tied): string {
  return tied.effect?.id ?? '';
}
