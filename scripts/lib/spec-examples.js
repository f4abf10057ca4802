// Reads an OpenAPI document, and prints TypeScript that gives each schema's examples its type.

const { readFileSync } = require('node:fs');
const yaml = require('yaml');

const { schemas } = yaml.parse(readFileSync(0, 'utf8')).components;

const lines = Object.entries(schemas).flatMap(([name, schema]) => {
  const type = `components['schemas']['${name}']`;
  const keys = Object.entries(schema.properties ?? {});
  return [[type, schema], ...keys.map(([key, property]) => [`${type}['${key}']`, property])]
    .filter(([, { examples }]) => examples?.length)
    .map(([type, { examples }]) => `${JSON.stringify(examples)} satisfies ${type}[];`);
});
if (!lines.length) throw new Error('the document has no examples');

console.log(["import type { components } from './api.js';", ...lines].join('\n'));
