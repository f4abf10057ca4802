// .ci/lint installs ESLint outside the checkout, and points NODE_PATH at it.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { recommended } = require('@eslint/js').configs;

export default [
  { ignores: ['target/', 'dist/'] },
  recommended,
  { rules: { 'no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['bench/peers/**/*.js', 'scripts/**/*.js'],
    languageOptions: { sourceType: 'commonjs', globals: require('globals').node },
  },
  { files: ['web/**/*.js'], languageOptions: { globals: require('globals').browser } },
  {
    // The package runs in both, so it may use only what they share.
    files: ['clients/typescript/src/*.js'],
    languageOptions: { globals: require('globals')['shared-node-browser'] },
  },
  {
    files: ['examples/*.mjs', 'tests/clients/*.mjs'],
    languageOptions: { globals: require('globals').nodeBuiltin },
  },
  {
    // Embeds share the app's modules, and must not reach its storage.
    files: ['web/**/*.js'],
    ignores: ['web/core/storage.js'],
    rules: { 'no-restricted-globals': ['error', 'localStorage', 'sessionStorage'] },
  },
  {
    // Chrome 109, the last for Windows 7 and 8, lacks these.
    files: ['web/**/*.js', 'clients/typescript/src/*.js'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['toReversed', 'toSorted', 'toSpliced', 'with'].map((property) => ({ property })),
      ],
    },
  },
  {
    // A test runs in Node, and hands functions to the page.
    files: ['tests/browser/**/*.{js,mjs}'],
    languageOptions: { globals: { ...require('globals').node, ...require('globals').browser } },
  },
];
