# nginx before two replicas: docker compose -f deploy/compose.yaml up --build
# It listens on 127.0.0.1:8080. For a network, set PUBLISH=0.0.0.0:8080, and LONGGANG_API_KEYS.
name: longgang

x-replica: &replica
  build: ..
  # Each is passed on from your shell, or from deploy/.env, if it is set there.
  environment:
    - LONGGANG_API_KEYS
    - LONGGANG_CORS_ORIGINS
    - LONGGANG_LANG
    - LONGGANG_RULES
    - LONGGANG_WORKERS
    - LONGGANG_ACCESS_LOG
    - LONGGANG_METRICS
    - LONGGANG_TIMEOUT
  volumes: ["../examples:/rules:ro"]  # so that LONGGANG_RULES can be /rules/club-rules.toml
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 384m
  stop_grace_period: 35s

services:
  longgang-1: *replica
  longgang-2: *replica
  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports: ["${PUBLISH:-127.0.0.1:8080}:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    # nginx looks the replicas up once, so it restarts when Compose replaces one.
    depends_on:
      longgang-1: { condition: service_healthy, restart: true }
      longgang-2: { condition: service_healthy, restart: true }
