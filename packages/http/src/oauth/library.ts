// As it loads, oidc-provider prints a warning on any Node but an LTS release from 22 on. We test it on Node 20 too, and
// the warning gives the owner nothing to do, so that one line is held back.
const { warn } = console;
console.warn = (...parts) => {
  if (!String(parts[0]).includes("oidc-provider WARNING: Unsupported runtime")) warn(...parts);
};

export const { Provider, errors, interactionPolicy } = await import("oidc-provider").finally(() => {
  console.warn = warn;
});
