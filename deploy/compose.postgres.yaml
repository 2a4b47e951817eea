# Two replicas on PostgreSQL, behind Caddy with automatic TLS:
#   SITE=fusebook.example POSTGRES_PASSWORD=… docker compose -f deploy/compose.postgres.yaml up -d
name: fusebook-replicas

x-replica: &replica
  build: ..
  environment:
    FUSEBOOK_DATABASE: postgres://fusebook@database/fusebook
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    FUSEBOOK_PUBLIC_URL: https://${SITE:?give the site's host name}
    # Only the other containers can reach a replica.
    FUSEBOOK_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    FUSEBOOK_LOG_FORMAT: json
  depends_on:
    database:
      condition: service_healthy
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 1g
  restart: unless-stopped
  logging:
    driver: local

services:
  first: *replica
  second: *replica

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: fusebook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, localhost, --username, fusebook]
      interval: 2s
      retries: 30
    restart: unless-stopped

  proxy:
    image: caddy:2
    ports:
      - "80:80"
      - "443:443"
    environment:
      SITE: ${SITE}
      REPLICAS: first:3000 second:3000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  database:
  certificates:
