# Put POSTGRES_PASSWORD (letters and digits) and any of docs/settings.md in .env, beside this file.
name: paperkin

x-paperkin: &paperkin
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment:
    DATABASE_URL: postgres://paperkin:${POSTGRES_PASSWORD:?set it in .env}@database/paperkin
  init: true
  restart: unless-stopped

services:
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: paperkin
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, paperkin]
      interval: 5s
    restart: unless-stopped

  web:
    <<: *paperkin
    command: [serve, --no-workers, --host, 0.0.0.0]
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["web:/data"]
    depends_on:
      database: { condition: service_healthy }

  worker:
    <<: *paperkin
    command: [worker]
    volumes: ["worker:/data"]
    depends_on: [web]

volumes:
  database:
  web:
  worker:
