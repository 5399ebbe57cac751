// Writes what Showdown's validator says of whole teams and of spoilt ones. See docs/live-rules.md.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';

import { Dex, TeamValidator } from 'pokemon-showdown';

import { displayName } from '../names';
import { seeded } from '../random';
import { STATS } from '../trace';
import { GAMES } from './judge';
import { SPOILERS } from './spoil';
import { pastedTeams, rentalTeams } from './teams';

const RENTAL_TEAMS = 12;

/** Keeps what is said of each member apart from what is said of the team. */
class Validator extends TeamValidator {
  private members: string[][] = [];

  override validateSet(set: PokemonSet, teamHas: AnyObject): null {
    this.members.push(super.validateSet(set, teamHas) ?? []);
    return null;
  }

  verdict(spoilt: string, team: PokemonSet[]): { legal: boolean; line: string } {
    this.members = [];
    // Showdown changes the sets into what is battled.
    const battled = structuredClone(team);
    const problems = this.validateTeam(battled) ?? [];
    const legal = problems.length === 0 && this.members.flat().length === 0;
    const line = JSON.stringify({
      format: this.format.id,
      spoilt,
      sets: team.map((set) => this.engineSet(set)),
      team: problems,
      members: this.members,
      battled: legal ? battled.map((set) => this.engineSet(set)) : undefined,
    });
    return { legal, line };
  }

  /** A set as the engine stores it. */
  private engineSet({ species, level, ability, item, moves, nature, evs, ivs, gender, teraType }: PokemonSet): object {
    const known = Dex.species.get(species);
    return {
      species: known.exists ? displayName(known) : species,
      level,
      ability,
      item,
      moves,
      nature,
      evs: STATS.map((stat) => evs[stat]),
      statPoints: this.dex.currentMod === 'champions',
      ivs: STATS.map((stat) => ivs[stat]),
      gender: gender.replace('N', ''),
      tera: teraType,
    };
  }
}

const { values: flags } = parseArgs({
  options: {
    teams: { type: 'string' },
    rentals: { type: 'string', default: '' },
    spoilt: { type: 'string', default: '4' },
    out: { type: 'string' },
  },
});
if (!flags.out || !(flags.teams ?? flags.rentals)) throw new Error('Give --out FILE, and --teams FOLDER or --rentals FILE');

const pasted = flags.teams === undefined ? undefined : pastedTeams(flags.teams);
const lines: string[] = [];
for (const format of Object.keys(GAMES)) {
  const random = seeded(format);
  const validator = new Validator(format);
  const legalTeams: PokemonSet[][] = [];
  for (const team of pasted ?? rentalTeams(flags.rentals, new TeamValidator(format), RENTAL_TEAMS, random)) {
    const { legal, line } = validator.verdict('', team);
    lines.push(line);
    if (legal && team.length > 1) legalTeams.push(team);
  }
  for (const [kind, spoil] of Object.entries(SPOILERS)) {
    for (let made = 0; made < Number(flags.spoilt) && legalTeams.length > 0; made++) {
      const team = structuredClone(random.sample(legalTeams));
      const slot = random.random(team.length);
      spoil(random, team[slot], team[(slot + 1) % team.length], team);
      lines.push(validator.verdict(kind, team).line);
    }
  }
}
writeFileSync(flags.out, gzipSync(`${lines.join('\n')}\n`));
console.log(`Wrote ${lines.length} verdicts to ${flags.out}`);
