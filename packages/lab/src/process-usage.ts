import { readdirSync, readFileSync } from "node:fs";

const megabytesIn = (pid: number, field: string): number =>
  (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;

/** What a process holds, read from Linux's `/proc`. */
export function usageOf(pid: number) {
  const descriptors = readdirSync(`/proc/${pid}/fdinfo`).flatMap((name) => {
    try {
      return readFileSync(`/proc/${pid}/fdinfo/${name}`, "utf8");
    } catch {
      // A busy process has closed it since the listing.
      return [];
    }
  });
  return {
    megabytes: megabytesIn(pid, "VmRSS"),
    peakMegabytes: megabytesIn(pid, "VmHWM"),
    descriptors: descriptors.length,
    watches: descriptors.join("").split("inotify wd").length - 1,
  };
}

/** The processor time that a process has used so far, in hundredths of a second. */
export function processorTicksOf(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8")
    .replace(/^.*\) /s, "")
    .split(" ")
    .slice(11, 13);
  return Number(user) + Number(system);
}
