import { isJsonObject, type JsonObject, type JsonValue } from "../base/json.ts";
import { expectVaultError, VaultError } from "../base/vault-error.ts";
import { parsePath } from "../path/parse-path.ts";
import type { PathPolicy } from "../path/path-policy.ts";

/** A path from a setting, as Obsidian reads it. */
export const tidyPath = (path: string): string =>
  path
    .replace(/[\u00a0\u202f]/g, " ")
    .split(/[\\/]/)
    .filter((segment) => segment !== "" && segment !== ".")
    .join("/");

/** The values of one settings file, or of one object in it. Every refusal names the file. */
export class Settings {
  /** From the vault's root, as in `.obsidian/app.json`. The file may not exist. */
  readonly file: string;
  /** As they are stored, for what the methods below do not cover. */
  readonly values: JsonObject;
  readonly #policy: PathPolicy;

  constructor(policy: PathPolicy, file: string, values: JsonObject) {
    this.#policy = policy;
    this.file = file;
    this.values = values;
  }

  /** The object under a key; empty if there is none. */
  group(key: string): Settings {
    const values = this.values[key];
    return new Settings(this.#policy, this.file, isJsonObject(values) ? values : {});
  }

  /** The objects in the list under a key. */
  groups(key: string): Settings[] {
    return this.#list(key)
      .filter(isJsonObject)
      .map((values) => new Settings(this.#policy, this.file, values));
  }

  isOn(key: string): boolean {
    return this.values[key] === true;
  }

  /** Undefined for a missing or blank value, which stands for the default. */
  text(key: string): string | undefined {
    const value = this.values[key] ?? "";
    if (typeof value === "string") return value.trim() || undefined;
    throw this.invalid(key, "is not text");
  }

  /** The texts in the list under a key, without the blank ones. */
  texts(key: string): string[] {
    return this.#list(key).flatMap((item) => (typeof item === "string" && item.trim()) || []);
  }

  /** A folder or file of the vault; `""` when it is not set. */
  path(key: string): string {
    return this.checkPath(key, this.text(key) ?? "");
  }

  /** As {@link path}, for a folder that work can do without. Undefined if `show` leaves it out. */
  pathIfShown(key: string): string | undefined {
    return this.#policy.isLeftOut(tidyPath(this.text(key) ?? "")) ? undefined : this.path(key);
  }

  /** Tidies a path that a setting led to, and applies the path policy to it. */
  checkPath(key: string, path: string): string {
    try {
      return this.#policy.checkRead(parsePath(tidyPath(path)));
    } catch (error) {
      const { code, message } = expectVaultError(error);
      const remedy = this.#policy.isLeftOut(tidyPath(path)) ? "have it shown, or change" : "change";
      const advice = `"${key}" in ${this.file} leads to a path that cannot be used, so ${remedy} that setting.`;
      throw new VaultError(code, `${advice} ${message}`, { path: this.file });
    }
  }

  /** The refusal of one value. `fault` goes on from the key's name, as in "is not text". */
  invalid(key: string, fault: string): VaultError {
    const message = `"${key}" in ${this.file} ${fault}. Mend or remove it.`;
    return new VaultError("vault_settings.invalid", message, { path: this.file });
  }

  #list(key: string): JsonValue[] {
    const value = this.values[key] ?? [];
    if (Array.isArray(value)) return value;
    throw this.invalid(key, "is not a list");
  }
}
