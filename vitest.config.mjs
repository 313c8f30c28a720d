import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // Skills are loaded from their compiled files, as in the product.
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    // Many tests start the real command, with its queue and OCR. The limits only end a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
  },
});
