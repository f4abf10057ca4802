// The package's entry in Node, whose version 20 has no WebSocket.

import WebSocket from 'ws';

import { Socket } from './socket.js';

Socket.WebSocket = WebSocket;

export * from './index.js';
