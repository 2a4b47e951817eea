# One Fusebook on port 3000: docker compose -f deploy/compose.yaml up -d
name: fusebook

services:
  server:
    build: ..
    ports:
      - "3000:3000"
    environment:
      FUSEBOOK_CACHE_MB: "256"
      FUSEBOOK_LOG_FORMAT: json
      # A name without a value is passed on from the shell, if it is set there.
      FUSEBOOK_SECRET:
      FUSEBOOK_PUBLIC_URL:
      FUSEBOOK_TRUSTED_PROXY:
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 1g
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
