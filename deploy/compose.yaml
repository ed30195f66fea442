# The server, Postgres, and Caddy for https. See docs/hosting.md.
name: rsecampaign

services:
  app:
    build: {context: .., dockerfile: deploy/Dockerfile}
    command: [serve, --host, 0.0.0.0, --workers, "2"]
    environment:
      DATABASE_URL: postgres://rsecampaign:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/rsecampaign
      RSE_PUBLIC_URL: ${RSE_PUBLIC_URL:?set it in deploy/.env}
      RSE_MAIL_URL: ${RSE_MAIL_URL:-}
      RSE_MAIL_FROM: ${RSE_MAIL_FROM:-}
      RSE_BACKUPS_MB: ${RSE_BACKUPS_MB:-}
      # Docker's own networks. The app has no published port, so only Caddy reaches it.
      RSE_TRUSTED_PROXIES: 172.16.0.0/12, 192.168.0.0/16
    volumes: ["app:/data"]
    depends_on:
      postgres: {condition: service_healthy}
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: rsecampaign
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rsecampaign]
      interval: 5s
      retries: 20
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      RSE_PUBLIC_URL: ${RSE_PUBLIC_URL}
      UPSTREAM: app:8000
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    restart: unless-stopped

volumes:
  app:
  postgres:
  caddy:
