import type { Plugin } from 'postcss';

/** A length in pixels other than zero. A name that only ends like one, such as `--x1px`, is passed over. */
const PIXELS = /(?<![\w.-])(-?(?!0px)\d*\.?\d+)px\b/g;

/**
 * Rewrites each length in `px` as a multiple of `--px`, which `ui/base.css` enlarges on a large screen. Every
 * page then grows there as a whole, with its borders and gaps, and no style sheet needs rules of its own for that.
 * `rem` would not do, since gaps would then also grow with a reader's larger text, and crowd it off a phone.
 */
export const growingPixels: Plugin = {
  postcssPlugin: 'lianliankan-growing-pixels',
  OnceExit(sheet) {
    sheet.walkDecls((declaration) => {
      if (declaration.prop !== '--px')
        declaration.value = declaration.value.replace(PIXELS, 'calc($1*var(--px))');
    });
  },
};
