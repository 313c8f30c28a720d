import { z } from 'zod';

const amount = (fallback: number) => z.number().positive().default(fallback);
const count = (fallback: number) => z.int().positive().default(fallback);
/** A day, which also keeps timers below the longest delay that Node.js can wait. */
const seconds = (fallback: number) => z.number().positive().max(86_400).default(fallback);

export const Limits = z.strictObject({
  fileMegabytes: amount(50),
  pages: count(60),
  megapixels: amount(120),
  archiveMegabytes: amount(500),
  archiveMembers: count(10_000),
  archiveDepth: count(4),
  seconds: seconds(60),
  ocrSeconds: seconds(600),
  memoryMegabytes: amount(2048),
});
export type Limits = z.infer<typeof Limits>;

export const Settings = z.strictObject({
  workers: z.int().min(1).max(64).optional(),
  passwords: z.preprocess((list) => list ?? [], z.array(z.string())),
  limits: z.preprocess((limits) => limits ?? {}, Limits),
  /** Workspace skills whose scripts may run. */
  trustedSkills: z.preprocess((list) => list ?? [], z.array(z.string())),
});
export type Settings = z.infer<typeof Settings>;

export const MEGABYTE: number = 1024 * 1024;
