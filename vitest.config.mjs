import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Many tests start the real command, with its queue and OCR. The limits only end a hang.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 300_000, maxWorkers: 2 },
});
