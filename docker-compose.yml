# POSTGRES_PASSWORD=$(openssl rand -hex 16) docker compose up --build
services:
  api:
    build: .
    environment:
      DATABASE_URL: postgresql://knightroute:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@postgres/knightroute
      REDIS_URL: redis://redis
    ports:
      - 127.0.0.1:4000:4000
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: knightroute
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=knightroute]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  postgres:
  redis:
