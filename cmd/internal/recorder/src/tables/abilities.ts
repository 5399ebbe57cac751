import { Dex } from 'pokemon-showdown';

import { wholeScope } from '../scope';
import { enumeration, flags, identifier, quoted, struct, table } from './go';

/** The declarations of generated_abilities.go. */
export function abilitiesSource(): string[] {
  const abilities = wholeScope('abilities').map((id) => Dex.abilities.get(id));
  const rows = abilities.map((ability) => `${abilityConstant(ability.name)}: ${facts(ability)}`);
  return [
    enumeration('abilityID', ['noAbility', ...abilities.map(({ name }) => abilityConstant(name)), 'abilityCount']),
    table('abilityFigures', '[abilityCount]abilityFacts', rows),
  ];
}

export function abilityConstant(name: string): string {
  return identifier('ability', name);
}

function facts({ name, flags: has }: Ability): string {
  return struct('', {
    name: quoted(name),
    flags: flags({
      breakable: has.breakable,
      permanent: has.cantsuppress,
      idleInACopy: has.notransform,
      noRolePlay: has.failroleplay,
      noReceiver: has.noreceiver,
      noEntrainment: has.noentrain,
      noTrace: has.notrace,
      noSkillSwap: has.failskillswap,
    }),
  });
}
