// Runs where the game's own script cannot. It is not built, and any browser must be able to parse it.

// Browsers refuse the site's modules when index.html is opened from a disk. The one file lies beside it.
if (location.protocol === 'file:' && document.querySelector('meta[name="lianliankan-host"][content="site"]'))
  location.replace('lianliankan.html'.concat(location.hash));

// The floor is `browserslist` in package.json.
// Cascade layers came with Safari 15.4 and Chrome 99, and `toSorted` with Firefox 115.
if (
  !(window.CSSLayerBlockRule && window.HTMLDialogElement && window.structuredClone && [].at) ||
  (/Firefox\//.test(navigator.userAgent) && ![].toSorted)
) {
  document.body.innerHTML =
    '<p lang="zh-CN">这个浏览器太旧，玩不了连连看。请更新浏览器或系统，或换一个浏览器打开。</p>' +
    '<p lang="en">This browser is too old for Lianliankan. Please update it, or open the game in another.</p>';
  document.body.style.cssText = 'padding: 2em 1em; font-size: 20px; line-height: 2; text-align: center';
}
