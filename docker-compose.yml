# One node and PostgreSQL. `--profile cluster` adds a second node, and a proxy in front of both.

x-node: &node
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  # Longer than the server takes to finish its moves and close its sockets.
  stop_grace_period: 20s
  ulimits:
    nofile: 65536
  environment:
    DATABASE_URL: postgres://edgewise@postgres/edgewise?sslmode=disable
    PGPASSWORD: ${POSTGRES_PASSWORD:-edgewise}
    EDGEWISE_TRUSTED_PROXIES: ${EDGEWISE_NETWORK:-172.29.87}.10
    PUBLISHED_ON: ${EDGEWISE_BIND:-127.0.0.1}
    GATEWAY: ${EDGEWISE_NETWORK:-172.29.87}.1
  # A proxy on the host arrives from the gateway. So can strangers, who could forge X-Forwarded-For,
  # unless the ports are published on loopback only. Compose itself cannot compare values.
  entrypoint:
    - sh
    - -c
    - |
      case $$PUBLISHED_ON in
      127.* | ::1 | '[::1]') EDGEWISE_TRUSTED_PROXIES=$$EDGEWISE_TRUSTED_PROXIES,$$GATEWAY ;;
      esac
      exec edgewise "$$@"
    - edgewise
  command: [serve]
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256m
    environment:
      POSTGRES_USER: edgewise
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-edgewise}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that only initialises the volume listens on a socket file.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=edgewise]
      interval: 2s
      retries: 30

  node-1:
    <<: *node
    ports:
      - ${EDGEWISE_BIND:-127.0.0.1}:8080:8080
    networks:
      default:
        ipv4_address: ${EDGEWISE_NETWORK:-172.29.87}.11

  node-2:
    <<: *node
    profiles: [cluster]
    networks:
      default:
        ipv4_address: ${EDGEWISE_NETWORK:-172.29.87}.12

  # For commands while the nodes are stopped: `docker compose run --rm -T tools restore -`.
  tools:
    <<: *node
    profiles: [tools]
    restart: "no"
    command: [--help]
    healthcheck:
      disable: true

  proxy:
    image: nginx:1.28-alpine
    profiles: [cluster]
    restart: unless-stopped
    user: nginx
    ulimits:
      nofile: 65536
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    ports:
      - ${EDGEWISE_BIND:-127.0.0.1}:8081:8081
    networks:
      default:
        ipv4_address: ${EDGEWISE_NETWORK:-172.29.87}.10
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8081/readyz"]
      interval: 5s
    depends_on:
      node-1:
        condition: service_healthy
      node-2:
        condition: service_healthy

# Addresses are fixed because the nodes trust the proxy and the gateway by their addresses, and
# nginx looks the nodes up only once.
networks:
  default:
    ipam:
      config:
        - subnet: ${EDGEWISE_NETWORK:-172.29.87}.0/24
          ip_range: ${EDGEWISE_NETWORK:-172.29.87}.128/25
          gateway: ${EDGEWISE_NETWORK:-172.29.87}.1

volumes:
  postgres:
