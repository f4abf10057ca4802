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
    // A test runs in Node, and hands functions to the page.
    files: ['tests/browser/**/*.{js,mjs}'],
    languageOptions: { globals: { ...require('globals').node, ...require('globals').browser } },
  },
];
