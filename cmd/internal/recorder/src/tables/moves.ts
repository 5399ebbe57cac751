import { Dex } from 'pokemon-showdown';

import { wholeScope } from '../scope';
import { commented, conditionConstant, enumeration, flags, identifier, list, quoted, struct, table, typeConstant } from './go';

/** No move has more PP than this in Champions. */
const CHAMPIONS_MOST_PP = 20;

const STATS = {
  atk: 'Attack',
  def: 'Defense',
  spa: 'SpAttack',
  spd: 'SpDefense',
  spe: 'Speed',
  accuracy: 'Accuracy',
  evasion: 'Evasion',
};

const TARGETS: Record<Move['target'], string> = {
  normal: 'atOne',
  any: 'atOne',
  adjacentFoe: 'atOneFoe',
  adjacentAlly: 'atAlly',
  adjacentAllyOrSelf: 'atAllyOrUser',
  self: 'atUser',
  scripted: 'atAttacker',
  randomNormal: 'atRandomFoe',
  allAdjacentFoes: 'atFoes',
  allAdjacent: 'atOthers',
  allies: 'atUserAndAlly',
  allyTeam: 'atOwnTeam',
  allySide: 'atOwnSide',
  foeSide: 'atFoeSide',
  all: 'atField',
};

/** What a move, or a part of one, can do to a Pokémon, a side or the field. */
type Effect = NonNullable<Move['self']>;

/** The declarations of generated_moves.go. */
export function movesSource(): string[] {
  const moves = wholeScope('moves').map((id) => Dex.moves.get(id));
  const inChampions = (move: Move): Move => Dex.mod('champions').moves.get(move.id);
  const changed = moves.filter(
    (move) => figures(inChampions(move)) !== figures(move, Math.min(move.pp, CHAMPIONS_MOST_PP)),
  );
  const recharge = 'moveRecharge: {name: "Recharge", typ: typeless, category: physical, target: atUser}';
  return [
    enumeration('moveID', ['noMove', ...moves.map(constantOf), 'moveRecharge', 'moveCount']),
    table('moveFigures', '[moveCount]figures', [...moves.map(row), recharge]),
    commented(
      'championsFigures holds the moves that differ in Champions by more than its limit on PP.',
      table('championsFigures', 'map[moveID]figures', changed.map(inChampions).map(row)),
    ),
    commented(
      'metronomeMoves lists what Metronome can call, in the order of the games.',
      table('metronomeMoves', '[]moveID', wrapped(metronomeMoves().map(constantOf))),
    ),
  ];
}

function constantOf(move: Move): string {
  return identifier('move', move.name);
}

function row(move: Move): string {
  return `${constantOf(move)}: ${figures(move)}`;
}

function metronomeMoves(): Move[] {
  const current = Dex.moves.all().filter((move) => !move.isNonstandard || move.isNonstandard === 'Unobtainable');
  return current.filter((move) => move.flags.metronome).sort((a, b) => a.num - b.num);
}

/** Joins names into rows of at most 110 characters. */
function wrapped(names: string[]): string[] {
  return [...names.join(', ').matchAll(/(.{1,110})(?:, |$)/g)].map(([, line]) => line);
}

function figures(move: Move, pp = move.pp): string {
  return struct('', {
    name: quoted(move.name),
    typ: typeConstant(move.type),
    category: move.category !== 'Status' && move.category.toLowerCase(),
    power: move.basePower,
    accuracy: move.accuracy !== true && move.accuracy,
    pp,
    priority: move.priority,
    target: TARGETS[move.target],
    flags: flagsOf(move),
    hits: Array.isArray(move.multihit) ? 'twoToFive' : move.multihit,
    drain: list('fraction', move.drain),
    recoil: list('fraction', move.recoil),
    heal: list('fraction', move.heal ?? []),
    attackWith: move.overrideOffensiveStat && STATS[move.overrideOffensiveStat],
    hitsStat: move.overrideDefensiveStat && STATS[move.overrideDefensiveStat],
    onTarget: payload(move),
    onUser: move.self && payload(move.self),
    onUserChance: move.self?.chance,
    finalStages: stages(move.selfBoost?.boosts),
    added: list('addedEffects', move.secondaries?.map(addedEffect)),
  });
}

function addedEffect(effect: NonNullable<Move['secondary']>): string {
  return struct('', {
    chance: effect.chance ?? 100,
    onTarget: payload(effect),
    userStages: stages(effect.self?.boosts),
    special: effect.onHit !== undefined,
  });
}

function payload(effect: Omit<Effect, 'onHit'>): string {
  const { status, volatileStatus, sideCondition, slotCondition, weather, terrain, pseudoWeather } = effect;
  const given = [status, volatileStatus, sideCondition, slotCondition, weather, terrain, pseudoWeather].find(Boolean);
  return struct('payload', { stages: stages(effect.boosts), gives: conditionConstant(given) });
}

function stages(boosts: SparseBoostsTable | null | undefined): string {
  const stats = Object.keys(STATS) as BoostID[];
  return struct('stages', Object.fromEntries(stats.map((stat) => [STATS[stat], boosts?.[stat]])));
}

function flagsOf(move: Move): string {
  const has = move.flags;
  return flags({
    contact: has.contact,
    bite: has.bite,
    bullet: has.bullet,
    dance: has.dance,
    healing: has.heal,
    powder: has.powder,
    pulse: has.pulse,
    punch: has.punch,
    slicing: has.slicing,
    sound: has.sound,
    wind: has.wind,
    blockable: has.protect,
    reflectable: has.reflectable,
    ignoresSubstitute: has.bypasssub,
    charges: has.charge,
    recharges: has.recharge,
    notTwiceRunning: has.cantusetwice,
    tramples: has.minimize,
    airborne: has.gravity,
    thawsUser: has.defrost,
    delayed: has.futuremove,
    strikesOnce: has.noparentalbond,
    pledge: has.pledgecombo,
    alwaysPressured: has.mustpressure,
    noCopycat: has.failcopycat,
    noEncore: has.failencore,
    noInstruct: has.failinstruct,
    noMimic: has.failmimic,
    noSketch: has.nosketch,
    noSleepTalk: has.nosleeptalk,
    crashes: move.hasCrashDamage,
    switchesUser: move.selfSwitch,
    dragsTarget: move.forceSwitch,
    callsMove: move.callsMove,
    ignoresEvasion: move.ignoreEvasion,
    ignoresDefenseStages: move.ignoreDefensive,
    splitsHits: move.smartTarget,
    suitsSheerForce: move.hasSheerForceBoost,
    explodes: move.selfdestruct === 'always',
    faintsUserOnHit: move.selfdestruct === 'ifHit',
    breaksProtection: move.breaksProtect,
    oneHitKO: move.ohko,
    alwaysCritical: move.willCrit,
    highCritical: (move.critRatio ?? 1) > 1,
    usesTargetsAttack: move.overrideOffensivePokemon,
    ignoresTypeImmunity: move.ignoreImmunity === true,
    thawsTarget: move.thawsTarget,
    ignoresAbility: move.ignoreAbility,
    accuracyEachHit: move.multiaccuracy,
    usableAsleep: move.sleepUsable,
    tracksTarget: move.tracksTarget,
    noPPUps: move.noPPBoosts,
    costsHalf: move.mindBlownRecoil || move.chloroblastRecoil,
  });
}
