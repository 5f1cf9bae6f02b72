import preact from '@preact/preset-vite';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { artPlugins } from './build/art.ts';
import { devServer } from './build/dev-server.ts';
import { growingPixels } from './build/growing-pixels.ts';
import { notices } from './build/notices.ts';
import { precompress } from './build/precompress.ts';

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: '连连看 Lianliankan',
    short_name: '连连看',
    lang: 'zh-CN',
    theme_color: '#bfe6f2',
    background_color: '#bfe6f2',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
  workbox: {
    globPatterns: ['**/*.{js,css,html,svg,woff2,txt}'],
    // Online play is of no use offline. The one file is built later, so it is never in this list either.
    globIgnores: ['assets/online-*'],
    // The page's routes come after the #, so the worker must not answer other paths with index.html.
    navigateFallback: null,
    // WeChat and others add a query to every link.
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    skipWaiting: true,
    clientsClaim: true,
    importScripts: ['keep-previous.js', 'same-build.js'],
    runtimeCaching: [
      { urlPattern: /\/assets\//, handler: 'CacheFirst', options: { cacheName: 'lianliankan-previous' } },
    ],
  },
});

export default defineConfig({
  root: 'src/web',
  base: './',
  // The oldest browsers lack DecompressionStream. Hiding it makes the workbook reader unzip the same way in all.
  define: { DecompressionStream: 'undefined' },
  plugins: [preact(), artPlugins(), notices(), precompress(), devServer(), offline],
  css: { postcss: { plugins: [growingPixels] } },
  build: {
    target: browserslistToEsbuild(),
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { pluginTimings: false } },
    license: { fileName: 'libraries.txt' },
  },
});
