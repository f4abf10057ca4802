// Writes what the client packages need from an OpenAPI document beside its schemas: the codes of
// refusals, and the requests that take an idempotency key.
// Usage: node client-tables.js CLIENTS_DIRECTORY <openapi.yaml

const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const yaml = require('yaml');

const NOTICE = 'Generated from openapi.yaml by scripts/client-types. Do not edit.';
const { paths, components } = yaml.parse(readFileSync(0, 'utf8'));

const codes = ['Problem4XX', 'Problem5XX'].flatMap((name) =>
  [...components.responses[name].description.matchAll(/\d{3} `(\w+)`/g)].map(([, code]) => code),
);

const keyed = Object.entries(paths).flatMap(([path, operations]) =>
  Object.entries(operations)
    .filter(([, { parameters }]) => parameters?.some(({ name }) => name === 'Idempotency-Key'))
    .map(([method]) => `${method.toUpperCase()} ${path.replace('/api/v1', '')}`)
    .map((request) => request.replace(/\{\w+\}/g, '[^/]+')),
);

if (!codes.length || !keyed.length) throw new Error('the document has no codes, or no keys');

const className = (code) => code.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
const write = (file, ...lines) =>
  writeFileSync(join(process.argv[2], file), `${lines.flat().join('\n')}\n`);

write(
  'typescript/types/codes.d.ts',
  `// ${NOTICE}\n\nexport type ErrorCode =`,
  codes.map((code) => `  | '${code}'`),
);
write(
  'typescript/src/keyed.js',
  `// ${NOTICE}\n\nconst REQUESTS = [`,
  keyed.map((request) => `  '${request}',`),
  '];\n\n/** The requests that an idempotency key applies once. */',
  "export const KEYED = new RegExp(`^(${REQUESTS.join('|')})$`);",
);
write(
  'python/src/edgewise/errors.py',
  `# ${NOTICE}\n"""A refusal's class for each code."""\n\nfrom .problem import Problem`,
  codes.map((code) => `\n\nclass ${className(code)}(Problem):\n    code = "${code}"`),
);
write(
  'python/src/edgewise/keyed.py',
  `# ${NOTICE}\n"""The requests that an idempotency key applies once."""\n\nimport re\n\nREQUESTS = [`,
  keyed.map((request) => `    "${request}",`),
  ']\nKEYED = re.compile("|".join(REQUESTS))',
);
