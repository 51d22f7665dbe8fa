# Copy .env.example to .env, fill it in, and run `docker compose up --build -d --scale worker=2`.
# See docs/operating/deploying.md.

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # It rotates its files, which the default driver does not.

# The health check is the image's own.
x-knightroute: &knightroute
  <<: *service
  build: .
  env_file: .env
  environment:
    API_KEYS: ${API_KEYS:-}
    OPERATOR_KEYS: ${OPERATOR_KEYS:-}
    DATABASE_URL: postgresql://knightroute:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env to a password from openssl rand -hex 32}@postgres/knightroute
    REDIS_URL: redis://redis
    HOST: 0.0.0.0 # On this address, the API refuses to start without a key.
    PORT: 4000
    WORKER_PORT: 4000
    SHUTDOWN_SECONDS: ${SHUTDOWN_SECONDS:-3}
  # A minute more than running jobs get, to hand them back and disconnect.
  stop_grace_period: 1m${SHUTDOWN_SECONDS:-3}s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  api:
    <<: *knightroute
    command: [serve, --no-workers]
    ports:
      - ${PUBLISH:-127.0.0.1:4000}:4000

  worker:
    <<: *knightroute
    command: [worker]

  postgres:
    <<: *service
    image: postgres:17
    command: [postgres, -c, max_connections=200]
    shm_size: 256mb
    stop_grace_period: 1m
    environment:
      POSTGRES_USER: knightroute
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env to a password from openssl rand -hex 32}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: on a first start, a temporary server answers on the Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=knightroute]
      interval: 5s
      start_period: 1m

  redis:
    <<: *service
    image: redis:7
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 1m

volumes:
  postgres:
  redis:
