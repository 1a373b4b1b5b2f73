import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './scripts/site.js';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  use: { viewport: { width: 1280, height: 720 }, actionTimeout: 20_000, launchOptions: CHROMIUM },
});
