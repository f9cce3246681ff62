/** Tells the page around a frame how high the frame should be. web/hosts/frame.ts listens. */
export function reportHeight(): void {
  if (parent === window) return;
  const root = document.documentElement;
  new ResizeObserver(() =>
    parent.postMessage({ type: "plainfit-height", height: Math.ceil(root.getBoundingClientRect().height) }, "*"),
  ).observe(root);
}
