import type { ComponentChildren, VNode } from 'preact';
import { playSound } from '../audio/index.ts';
import { Icon } from './icon.tsx';
import './button.css';

export interface ButtonProps {
  readonly children?: ComponentChildren;
  readonly icon?: string;
  /** Style classes besides `button`: `primary`, `danger`, `tool`, `large`, `small`. */
  readonly look?: string;
  /** The `data-action` by which scripts and tests find it. */
  readonly action?: string;
  /** The spoken name, where the visible words are not enough. */
  readonly label?: string;
  readonly pressed?: boolean;
  /** For a button that folds something away: whether that is showing. */
  readonly expanded?: boolean;
  readonly disabled?: boolean;
  /** It is meant to be pressed again and again. Any other button ignores a second tap and a held key. */
  readonly repeats?: boolean;
  readonly autofocus?: boolean;
  /** Without one, the button submits its form. */
  readonly onClick?: () => void;
}

export function Button({
  children,
  icon,
  look = '',
  action,
  label,
  pressed,
  expanded,
  repeats,
  onClick,
  ...rest
}: ButtonProps): VNode {
  return (
    <button
      {...rest}
      type={onClick ? 'button' : 'submit'}
      class={`button ${look}`}
      data-action={action}
      data-repeats={repeats || undefined}
      aria-label={label}
      aria-pressed={pressed}
      aria-expanded={expanded}
      onClick={() => {
        playSound('tap');
        onClick?.();
      }}
    >
      {icon && <Icon svg={icon} />}
      {children}
    </button>
  );
}
