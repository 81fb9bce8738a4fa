import { cos, sin } from '../../space/series';

export const WEAPON_NAMES = ['pistol', 'double', 'ring', 'scatter'] as const;
export type WeaponName = (typeof WEAPON_NAMES)[number];

/** Where a barrel lies beside the muzzle, and how far it leans from the line of aim, as a slope. */
export interface Barrel {
  readonly rightM: number;
  readonly upM: number;
  readonly leanRight: number;
  readonly leanUp: number;
}

interface Weapon {
  readonly barrels: readonly Barrel[];
  readonly speedMPerS: number;
  readonly reloadS: number;
  /** The share of a target's points that it earns: less for a weapon that needs less aim. */
  readonly worth: number;
}

export const CENTRE_BARREL: Barrel = { rightM: 0, upM: 0, leanRight: 0, leanUp: 0 };

function around(count: number, place: (right: number, up: number) => Partial<Barrel>): Barrel[] {
  return Array.from({ length: count }, (_, index) => {
    const radians = (2 * Math.PI * index) / count;
    return { ...CENTRE_BARREL, ...place(cos(radians), sin(radians)) };
  });
}

const parallel = (count: number, radiusM: number): Barrel[] =>
  around(count, (right, up) => ({ rightM: radiusM * right, upM: radiusM * up }));

const cone = (count: number, slope: number): Barrel[] =>
  around(count, (right, up) => ({ leanRight: slope * right, leanUp: slope * up }));

/** The parallel barrels are far enough apart that a true aim passes on both sides of a far target. */
export const WEAPONS: Record<WeaponName, Weapon> = {
  pistol: { barrels: [CENTRE_BARREL], speedMPerS: 12, reloadS: 0.25, worth: 1 },
  double: { barrels: parallel(2, 0.12), speedMPerS: 10, reloadS: 0.4, worth: 1 },
  ring: { barrels: parallel(10, 0.1), speedMPerS: 8, reloadS: 0.7, worth: 0.6 },
  scatter: { barrels: [CENTRE_BARREL, ...cone(6, 0.04)], speedMPerS: 10, reloadS: 0.7, worth: 0.5 },
};
