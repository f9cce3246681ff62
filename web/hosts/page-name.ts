/** The address without what only says how the page was reached or is shown. */
export function pageName(): string {
  const settings = [...new URLSearchParams(location.search)].filter(([name]) => !/^(lang|utm_.*|fbclid)$/.test(name));
  return `${location.pathname.replace(/index\.html?$/, "")}?${new URLSearchParams(settings)}`;
}
