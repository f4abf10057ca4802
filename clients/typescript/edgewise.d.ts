// The package's types. Everything in `types` is generated.

export * from './types/index.js';
export type * as Api from './types/api.js';
export type { Event, Match, Move, ResultEntry } from './types/api.js';
export type { BotOptions, Choose } from './types/bot.js';
export type { ClientOptions, RequestOptions } from './types/client.js';
export type { ErrorCode } from './types/codes.js';
export type { Update, WatchOptions } from './types/watch.js';
