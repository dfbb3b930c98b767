# nginx before two replicas: docker compose -f deploy/compose.yaml up --build
name: longgang

x-replica: &replica
  build: ..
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
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    # nginx looks the replicas up once, so it restarts when Compose replaces one.
    depends_on:
      longgang-1: { condition: service_healthy, restart: true }
      longgang-2: { condition: service_healthy, restart: true }
