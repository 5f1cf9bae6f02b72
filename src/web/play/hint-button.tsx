import hintIcon from 'icon:ph/lightbulb-filament-fill';
import type { VNode } from 'preact';
import { t } from '../i18n/index.ts';
import { Button } from '../ui/button.tsx';

export function HintButton({
  hints,
  ...rest
}: {
  hints: number;
  disabled: boolean;
  onClick: () => void;
}): VNode {
  return (
    <Button look="tool gold" icon={hintIcon} action="hint" {...rest}>
      {t().hint}
      <span class="badge" data-stat="hints" data-value={hints}>
        {hints}
      </span>
    </Button>
  );
}
