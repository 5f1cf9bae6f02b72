import { type ExtraWords, extrasEn } from './extras-en.ts';
import { extrasZh } from './extras-zh.ts';
import { language } from './index.ts';

/** As `t`, for replays, the coach, challenges, free play and the daily board. */
export function extras(): ExtraWords {
  return language.value === 'zh' ? extrasZh : extrasEn;
}
