// For a page that shows Plainfit in iframes: it makes each as high as its content.
addEventListener("message", ({ data, source }) => {
  const frame = [...document.querySelectorAll("iframe")].find(({ contentWindow }) => contentWindow === source);
  if (frame && data?.type === "plainfit-height" && Number.isFinite(data.height))
    frame.style.height = `${Math.min(data.height, 100_000)}px`;
});
