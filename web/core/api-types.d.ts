// A type for each schema of `openapi.yaml`, as the client package has them.

export type * from '../../clients/typescript/types/api.js';
