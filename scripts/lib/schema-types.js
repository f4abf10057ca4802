// Reads an OpenAPI document, and prints one TypeScript type for each of its schemas.

const { readFileSync } = require('node:fs');
const { default: openapiTypescript, astToString } = require('openapi-typescript');
const yaml = require('yaml');

const { openapi, info, components } = yaml.parse(readFileSync(0, 'utf8'));
const document = { openapi, info, components: { schemas: components.schemas } };

/** The generator nests every type in `components["schemas"]`. Here each stands by its own name. */
function declaration({ name, type }) {
  const definition = astToString(type, { formatOptions: { removeComments: true } })
    .trim()
    .replace(/components\["schemas"\]\["(\w+)"\]/g, '$1')
    // The API has a schema named `Record`, which hides TypeScript's.
    .replaceAll('Record<', 'globalThis.Record<');
  return `export type ${name.text} = ${definition};`;
}

const named = (nodes, name) => nodes.find((node) => node.name?.text === name);

openapiTypescript(document, { defaultNonNullable: false }).then((nodes) => {
  const schemas = named(named(nodes, 'components').members, 'schemas').type.members;
  console.log('// Generated from openapi.yaml by scripts/client-types. Do not edit.\n');
  console.log(schemas.map(declaration).join('\n'));
});
