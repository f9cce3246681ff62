/** Sends `change` just before and after the page is printed. What is drawn in answer still reaches the paper. */
export const printing = Object.assign(new EventTarget(), { isOn: false });

for (const type of ["beforeprint", "afterprint"]) {
  // The command and the tests have no window.
  globalThis.addEventListener?.(type, () => {
    printing.isOn = type === "beforeprint";
    printing.dispatchEvent(new Event("change"));
  });
}
