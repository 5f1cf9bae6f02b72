import { DIFFICULTIES } from './campaign.ts';

/** The rectangles on which people race each other. Records hold these names. */
export const SIZES = {
  tiny: { rows: 4, cols: 4 },
  little: { rows: 4, cols: 6 },
  small: { rows: 6, cols: 8 },
  ...DIFFICULTIES,
} as const;

export type SizeId = keyof typeof SIZES;
export const SIZE_IDS = Object.keys(SIZES) as SizeId[];
