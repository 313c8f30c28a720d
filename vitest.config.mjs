import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Skills are loaded from their compiled files, as in the product.
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    // Many tests start the real command, with its queue and OCR. The limits only end a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    globalSetup: ['tests/support/fetch-encoder.ts'],
    env: { SECONDLOOK_REDIS_URL: '' },
    projects: [
      { extends: true, test: { name: 'all', include: ['tests/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'on-redis',
          include: ['tests/{workflow,resilience,samples}.test.ts'],
          setupFiles: ['tests/support/on-redis.ts'],
        },
      },
    ],
  },
});
