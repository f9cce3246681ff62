export { default as source } from "#generated/javascript-runtime.ts";
