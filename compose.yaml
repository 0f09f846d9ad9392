# See docs/operating.md. The settings are in .env, and the database is in the volume.
name: kostky

services:
  bot:
    build: .
    env_file: .env
    environment:
      # For the health check. It stays on the container's own loopback.
      KOSTKY_MONITOR_PORT: 9464
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 15s
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as web; web.urlopen("http://127.0.0.1:9464/healthz", timeout=5)
      start_period: 1m
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
