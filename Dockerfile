FROM rust:1.95-trixie AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked --package server

FROM debian:trixie-slim
# The certificates are for webhooks and a database behind TLS, and curl is for the health check.
# PostgreSQL's client is for backups, and must be no older than the server in docker-compose.yml.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin edgewise
COPY --from=build /src/target/release/edgewise /usr/local/bin/edgewise
USER 10001
ENV EDGEWISE_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=30s \
    CMD ["curl", "-fsS", "-o", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["edgewise"]
CMD ["serve"]
