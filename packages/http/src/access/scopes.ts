import { MODES, type Mode } from "@vault/mcp";

/** The OAuth scope that grants each mode. A scope includes those before it. */
export const SCOPE_OF: Readonly<Record<Mode, string>> = {
  "read-only": "vault:read",
  propose: "vault:propose",
  full: "vault:write",
};

/** The modes that a server in this mode can serve, from the least to the most. */
export const modesUpTo = (ceiling: Mode): Mode[] => MODES.slice(0, MODES.indexOf(ceiling) + 1);

export const scopesUpTo = (ceiling: Mode): string[] => modesUpTo(ceiling).map((mode) => SCOPE_OF[mode]);

/** The most that these scopes allow on a server in the mode `ceiling`. Undefined if none of them is ours. */
export function modeOf(scopes: readonly string[], ceiling: Mode): Mode | undefined {
  const granted = MODES.findLast((mode) => scopes.includes(SCOPE_OF[mode]));
  return granted && (modesUpTo(ceiling).includes(granted) ? granted : ceiling);
}
