import { language } from './index.ts';
import { type OnlineWords, onlineEn } from './online-en.ts';
import { onlineZh } from './online-zh.ts';

/** As `t`, for the words that only online play loads. */
export function words(): OnlineWords {
  return language.value === 'zh' ? onlineZh : onlineEn;
}
