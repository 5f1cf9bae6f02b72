import type { VNode } from 'preact';
import { readRoomCode } from '../../protocol/room-code.ts';
import { goTo } from '../ui/route.ts';
import { TextForm } from '../ui/text-form.tsx';
import { t } from './words.ts';

export function CodeForm(): VNode {
  const join = (text: string): string | undefined => {
    const code = readRoomCode(text);
    if (code) goTo(`/room/${code}`);
    return code ? undefined : t().badCode;
  };
  return <TextForm name="code" label={t().codeLabel} button={t().join} action="join-room" onSubmit={join} />;
}
