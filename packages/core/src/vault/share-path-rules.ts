import type { PathPolicy } from "../path/path-policy.ts";
import type { Vault } from "./vault.ts";
import { INTERNALS, internalsOf } from "./vault-internals.ts";

/**
 * Where vaults are the same folder, or lie inside each other, makes what is hidden or locked in one, by any rule, so in
 * the others too, for as long as they are open. Returns the vaults that are not wholly hidden now.
 */
export function sharePathRules<Shared extends Vault>(vaults: readonly Shared[]): Shared[] {
  const views = vaults.filter((vault) => INTERNALS in vault).map((vault) => internalsOf(vault).view);
  const placed = views.map((view) => ({ view, places: views.length > 1 ? (view.store.ancestry?.() ?? []) : [] }));
  const tightened = new Set<PathPolicy>();
  for (const outer of placed) {
    for (const inner of placed) {
      const path = inner.places.find(({ folderId }) => folderId === outer.places[0]?.folderId)?.path;
      if (inner === outer || path === undefined) continue;
      const [outerPolicy, innerPolicy] = [outer.view.policy, inner.view.policy];
      if (innerPolicy.adoptFromOuter(outerPolicy, path)) tightened.add(innerPolicy);
      if (outerPolicy.adoptFromInner(innerPolicy, path)) tightened.add(outerPolicy);
    }
  }
  for (const { policy, catalog } of views) if (tightened.has(policy)) catalog.applyPolicy();
  return vaults.filter((vault) => !(INTERNALS in vault && internalsOf(vault).view.policy.isProtected("")));
}
