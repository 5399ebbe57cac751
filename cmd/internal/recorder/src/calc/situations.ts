// Makes up situations for the calculator, from all that the engine plays.

import { type calculate, Field, Generations, Move, Pokemon, type StatsTable } from '@smogon/calc';
import type { Generation, ID, Specie, Terrain, TypeName, Weather } from '@smogon/calc/dist/data/interface';
import { Dex, type PRNG } from 'pokemon-showdown';

import { Deck } from '../random';
import { type Mechanics, scope, wholeScope } from '../scope';

/** One of the bot's sets of rules, as the calculator needs it. */
export interface Format {
  rules: string;
  mechanics: Mechanics;
  doubles: boolean;
  level: number;
}

export const FORMATS: Format[] = [
  { rules: 'anything', mechanics: 'gen9', doubles: false, level: 100 },
  { rules: 'vgc', mechanics: 'gen9', doubles: true, level: 50 },
  { rules: 'champions', mechanics: 'champions', doubles: false, level: 50 },
  { rules: 'champions-doubles', mechanics: 'champions', doubles: true, level: 50 },
];

const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'] as const;
const STATUSES = ['brn', 'brn', 'par', 'psn', 'tox', 'slp'] as const;
const WEATHERS: Weather[] = ['Sun', 'Rain', 'Sand', 'Snow'];
const TERRAINS: Terrain[] = ['Electric', 'Grassy', 'Misty', 'Psychic'];
const ALLY_HELPS = ['isBattery', 'isPowerSpot', 'isSteelySpirit', 'isFlowerGift'];
const PARADOX = ['Protosynthesis', 'Quark Drive'];
const ABILITIES = new Set(wholeScope('abilities'));
const RUINS = ['isSwordOfRuin', 'isBeadsOfRuin', 'isTabletsOfRuin', 'isVesselOfRuin'];
/** These are dealt half of the time, since most items have no bearing on a hit. */
const COMMON_ITEMS = [
  'choiceband', 'choicespecs', 'lifeorb', 'expertbelt', 'assaultvest', 'eviolite', 'boosterenergy', 'leftovers',
  'muscleband', 'wiseglasses', 'punchingglove', 'airballoon',
];

export class Situations {
  private readonly gen: Generation;
  private readonly champions: boolean;
  private readonly species: Deck;
  private readonly moves: Deck;
  private readonly items: Deck;

  constructor(
    readonly format: Format,
    private readonly random: PRNG,
  ) {
    this.champions = format.mechanics === 'champions';
    const gen = (this.gen = Generations.get(this.champions ? 0 : 9));
    const moves = scope(format.mechanics, 'moves').filter((id) => gen.moves.get(id as ID) && Dex.moves.get(id).category !== 'Status');
    const items = scope(format.mechanics, 'items').filter((id) => gen.items.get(id as ID));
    this.species = new Deck(this.forms(), random);
    this.moves = new Deck(moves, random);
    this.items = new Deck(items, random);
  }

  /** The species in scope, and the forms that they can take in battle. */
  private forms(): string[] {
    const brought = new Set(scope(this.format.mechanics, 'species'));
    const items = new Set(scope(this.format.mechanics, 'items'));
    const isPlayed = ({ id }: Specie): boolean => {
      const { battleOnly, requiredItem, requiredMove, isNonstandard } = Dex.species.get(id);
      if (!battleOnly) return brought.has(id);
      if (requiredItem) return items.has(Dex.toID(requiredItem));
      const isOutOfScope = requiredMove === 'Dragon Ascent' || id === 'greninjaash' || id === 'necrozmaultra';
      return !isOutOfScope && isNonstandard !== 'Unobtainable' && [battleOnly].flat().some((name) => brought.has(Dex.toID(name)));
    };
    return [...this.gen.species].filter(isPlayed).map(({ name }) => name);
  }

  private percent(chance: number): boolean {
    return this.random.randomChance(chance, 100);
  }

  private sometimes<T>(chance: number, options: readonly T[]): T | undefined {
    return this.percent(chance) ? this.random.sample(options) : undefined;
  }

  private table(figure: (stat: string) => number): StatsTable {
    return Object.fromEntries(STATS.map((stat) => [stat, figure(stat)])) as StatsTable;
  }

  private item(species: string): string | undefined {
    const { requiredItem, requiredItems } = Dex.species.get(species);
    const common = COMMON_ITEMS.filter((id) => this.gen.items.get(id as ID));
    const dealt = this.percent(15) ? '' : (this.sometimes(50, common) ?? this.items.deal());
    return requiredItem ?? requiredItems?.[0] ?? this.gen.items.get(dealt as ID)?.name;
  }

  private teraType(species: string): TypeName | undefined {
    const only = Dex.species.get(species).requiredTeraType as TypeName | undefined;
    if (/-(Tera|Stellar)$/.test(species)) return only;
    // Those with one Tera type change their form when they use it.
    if (this.champions || only) return undefined;
    return this.sometimes(25, Dex.types.names() as TypeName[]);
  }

  private pokemon(level: number): Pokemon {
    const name = this.species.deal();
    const facts = Dex.species.get(name);
    const abilities = (Object.values(facts.abilities) as string[]).filter((ability) => ABILITIES.has(Dex.toID(ability)));
    const ability = this.random.sample(abilities);
    const most = this.champions ? 32 : 252;
    const pokemon = new Pokemon(this.gen, name, {
      level,
      ability,
      abilityOn: this.percent(50),
      boostedStat: this.sometimes(PARADOX.includes(ability) ? 70 : 0, ['auto', 'atk', 'spa', 'def', 'spd'] as const),
      alliesFainted: this.random.random(6),
      item: this.item(name),
      gender: facts.gender || this.random.sample(['M', 'F'] as const),
      nature: this.random.sample([...this.gen.natures]).name,
      evs: this.table(() => this.sometimes(70, [0, most]) ?? this.random.random(most + 1)),
      ivs: this.table(() => (!this.champions && this.percent(4) ? this.random.random(31) : 31)),
      boosts: this.table((stat) => (stat !== 'hp' && this.percent(20) ? this.random.random(-6, 7) : 0)),
      status: this.sometimes(20, STATUSES),
      toxicCounter: 1,
      teraType: this.teraType(name),
    });
    if (this.percent(25)) pokemon.originalCurHP = this.random.random(1, pokemon.maxHP() + 1);
    return pokemon;
  }

  private field(): Field {
    const doubles = (chance: number): boolean => this.format.doubles && this.percent(chance);
    const flag = (name: string | undefined): Record<string, boolean> => (name ? { [name]: true } : {});
    const allies = this.format.doubles && !this.champions;
    return new Field({
      gameType: this.format.doubles ? 'Doubles' : 'Singles',
      weather: this.sometimes(this.champions ? 0 : 3, ['Harsh Sunshine', 'Heavy Rain'] as const) ?? this.sometimes(35, WEATHERS),
      terrain: this.sometimes(35, TERRAINS),
      isGravity: this.percent(2),
      isWonderRoom: this.percent(2),
      isMagicRoom: this.percent(2),
      ...flag(this.sometimes(allies ? 20 : 0, RUINS)),
      attackerSide: {
        isHelpingHand: doubles(20),
        isTailwind: this.percent(10),
        isPowerTrick: this.percent(2),
        isCharge: this.percent(10),
        ...flag(this.sometimes(allies ? 20 : 0, ALLY_HELPS)),
      },
      defenderSide: {
        isReflect: this.percent(15),
        isLightScreen: this.percent(15),
        isAuroraVeil: this.percent(5),
        isFriendGuard: doubles(12),
        isPowerTrick: this.percent(2),
        isProtected: this.percent(1),
        isSR: this.percent(15),
        spikes: this.sometimes(10, [1, 2, 3]),
        isSeeded: this.percent(4),
        isSaltCured: this.percent(4),
      },
    });
  }

  /** The arguments of one calculation. */
  next(): Parameters<typeof calculate> {
    const level = (): number => (this.format.level === 100 && this.percent(10) ? this.random.random(6, 100) : this.format.level);
    const [attacker, defender] = [this.pokemon(level()), this.pokemon(level())];
    const { name, multihit } = Dex.moves.get(this.moves.deal());
    const move = new Move(this.gen, name, {
      ability: attacker.ability,
      item: attacker.item,
      isCrit: this.percent(12),
      isStellarFirstUse: attacker.teraType === 'Stellar' && this.percent(70),
      hits: Array.isArray(multihit) && attacker.ability !== 'Skill Link' ? this.random.random(2, 6) : undefined,
      timesUsed: multihit ? undefined : this.sometimes(2, [2, 3]),
      timesUsedWithMetronome: attacker.item === 'Metronome' ? this.random.random(6) : undefined,
    });
    return [this.gen, attacker, defender, move, this.field()];
  }
}
