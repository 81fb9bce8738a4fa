import type { WeaponName } from '../../../../shared/kinds/range/weapons';
import type { Target } from '../../../../shared/kinds/range/targets';
import type { Colour } from '../../../../shared/world/palette';

export const WEAPON_COLOURS: Record<WeaponName, Colour> = {
  pistol: 0xffc247,
  double: 0xff6fb5,
  ring: 0xb493ff,
  scatter: 0xff8a4d,
};
export const VOLLEY_COLOUR: Colour = 0x62f08e;
export const GOLD: Colour = 0xffcc55;

export const colourOf = ({ isMoving }: Target): Colour => (isMoving ? 0x1f9bff : 0xf03a3f);
