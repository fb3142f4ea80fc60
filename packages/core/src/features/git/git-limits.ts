export const GIT_LIMITS = {
  gitOutputBytes: { value: 64 * 1024 * 1024 },
  gitTime: { value: 20_000 },
  gitDiffChars: { value: 200_000 },
  gitEntries: { value: 1_000 },
};
