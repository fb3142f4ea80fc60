import { createHash } from "node:crypto";
import { connect, createServer, type Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import type { Attempt, LockKind } from "./folder-lock.ts";
import { errnoOf } from "./read-failure.ts";

/** A folder has this many socket names. Holding all of them is exclusive, and holding one is shared. */
const SLOTS = 8;
/** A waiter looks up this often, to notice a cancellation or another free slot. */
const LOOK_UP_MS = 200;
/** The whole of `sun_path`, since Node versions differ in whether they pad a shorter name. */
const NAME_LENGTH = 108;

/** Locks by binding names in Linux's abstract socket namespace, which no setting moves and no file backs. */
export async function lockBySocket(folder: string, kind: LockKind): Promise<Attempt> {
  const key = createHash("sha256").update(folder).digest("hex");
  const nameOf = (slot: number) => `\0vault-mcp/${process.getuid?.()}/${key}/${slot}`.padEnd(NAME_LENGTH, ".");
  const held: (() => void)[] = [];
  const release = () => {
    for (const unbind of held.reverse()) unbind();
  };
  try {
    for (let slot = 0; slot < SLOTS; slot++) {
      const unbind = await bind(nameOf(slot));
      if (unbind) held.push(unbind);
      if (unbind && (kind === "shared" || slot === SLOTS - 1)) return { release };
      if (unbind || (kind === "shared" && slot < SLOTS - 1)) continue;
      release();
      return { wait: () => untilUnbound(nameOf(slot)) };
    }
  } catch (error) {
    release();
    throw error;
  }
  return { release };
}

/** Undefined when the name is taken. */
function bind(path: string): Promise<(() => void) | undefined> {
  const waiters: Socket[] = [];
  const server = createServer((waiter) => waiters.push(waiter.on("error", () => {})));
  const unbind = () => {
    server.close();
    for (const waiter of waiters) waiter.destroy();
  };
  return new Promise((resolve, reject) => {
    server.on("error", (error) => (errnoOf(error) === "EADDRINUSE" ? resolve(undefined) : reject(error)));
    server.listen({ path, exclusive: true }, () => resolve(unbind));
  });
}

/** A connection to the holder closes when it lets go or dies. The random pause keeps rivals out of step. */
async function untilUnbound(path: string): Promise<void> {
  const socket = connect(path).on("error", () => {});
  socket.setTimeout(LOOK_UP_MS, () => socket.destroy());
  await new Promise((resolve) => socket.resume().on("close", resolve));
  await setTimeout(Math.random() * 3);
}
