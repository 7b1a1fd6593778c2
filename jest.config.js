import os from 'node:os'

export default {
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  globalSetup: '<rootDir>/__tests__/support/global-setup.js',
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/fixtures/'],
  modulePathIgnorePatterns: ['/fixtures/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true, tsconfig: { rootDir: '.' } }] },
  // Jest's default leaves one core idle. The extra worker makes up for the tests that wait for a timeout.
  maxWorkers: os.availableParallelism() + 1,
  testSequencer: '<rootDir>/__tests__/support/sequencer.js',
  // Most tests start real processes, which a busy machine slows down.
  testTimeout: 180_000,
}
