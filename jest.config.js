export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  globalSetup: './test/support/find-browser.js',
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', experimental: { keepImportAttributes: true } } }],
  },
  // Jest's sandbox makes every look-up of a global slow, and the geometry leans on this one.
  sandboxInjectedGlobals: ['Math'],
  testTimeout: 120_000,
  maxWorkers: 2,
};
