# deploy/make-env && docker compose up --build --wait
# See docs/deploy.md. A variable without a value is taken from .env, if it is there.

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: &logging
    driver: local

x-service: &service
  <<: *confined
  build:
    context: .
    target: service
  init: true
  tmpfs: ["/tmp:size=256m,mode=1777"]

x-health: &health
  interval: 5s
  timeout: 10s
  retries: 3
  start_period: 60s

x-logs: &logs
  KOB_LOG_FORMAT:
  KOB_LOG_LEVEL:

services:
  backend:
    <<: *service
    command: [kob, service, backend]
    environment:
      <<: *logs
      KOB_HOST: 0.0.0.0
      KOB_PORT: "3000"
      KOB_METRICS_HOST: 0.0.0.0
      KOB_METRICS_PORT: "9100"
      KOB_DATA_DIR: /data
      KOB_DATABASE_URL: postgresql://kob:${POSTGRES_PASSWORD:?run deploy/make-env}@postgres:5432/kob
      KOB_REDIS_URL: redis://:${REDIS_PASSWORD:?run deploy/make-env}@redis:6379/0
      KOB_MATCHING_URL: http://matching:3001
      KOB_MATCHING_TOKEN: ${KOB_MATCHING_TOKEN:?run deploy/make-env}
      KOB_BOTRUNNER_URL: http://botrunner:3002
      KOB_BOTRUNNER_TOKEN: ${KOB_BOTRUNNER_TOKEN:?run deploy/make-env}
      KOB_SENSITIVEWORD_URL: http://sensitiveword:3003
      KOB_SENSITIVEWORD_TOKEN: ${KOB_SENSITIVEWORD_TOKEN:?run deploy/make-env}
      KOB_COUNTDOWN_MS:
      KOB_LEAGUE_PAUSE_MS:
      KOB_LEASE_MS:
      KOB_LOGIN_DAYS:
      KOB_PUBLIC_URL:
      KOB_RATE_LIMITS:
      KOB_LADDER_LIMITS:
      KOB_RETURN_MS:
      KOB_TRUSTED_PROXIES:
    ports: ["${KOB_PUBLISH:-127.0.0.1:3000}:3000"]
    networks: [public, data, services, bots]
    volumes: ["backend:/data"]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
      matching: {condition: service_healthy}
      botrunner: {condition: service_healthy}
      sensitiveword: {condition: service_healthy}
    healthcheck:
      <<: *health
      test: [CMD, python, -m, servicekit.probe, "3000"]

  matching:
    <<: *service
    command: [kob, service, matching]
    environment:
      <<: *logs
      KOB_MATCHING_HOST: 0.0.0.0
      KOB_MATCHING_PORT: "3001"
      KOB_MATCHING_METRICS_HOST: 0.0.0.0
      KOB_MATCHING_METRICS_PORT: "9101"
      KOB_MATCHING_TOKEN: ${KOB_MATCHING_TOKEN:?run deploy/make-env}
    networks: [services]
    healthcheck:
      <<: *health
      test: [CMD, python, -m, servicekit.probe, "3001"]

  botrunner:
    <<: *service
    build:
      context: .
      target: botrunner
    command: [kob, service, botrunner]
    user: "10002:10002"
    environment:
      <<: *logs
      KOB_BOTRUNNER_HOST: 0.0.0.0
      KOB_BOTRUNNER_PORT: "3002"
      KOB_BOTRUNNER_METRICS_HOST: 0.0.0.0
      KOB_BOTRUNNER_METRICS_PORT: "9102"
      KOB_BOTRUNNER_TOKEN: ${KOB_BOTRUNNER_TOKEN:?run deploy/make-env}
      KOB_BOTRUNNER_ISOLATION: landlock
      KOB_BOTRUNNER_MAX_PROCESSES:
    # C++ bots run from here, and Docker mounts it noexec unless told otherwise.
    tmpfs: ["/tmp:exec,size=1g,mode=1777"]
    mem_limit: ${KOB_BOTRUNNER_MEMORY:-6g}
    pids_limit: 8192
    # Half the weight of the others, when the cores are all busy.
    cpu_shares: 512
    networks: [bots]
    healthcheck:
      <<: *health
      test: [CMD, python, -m, servicekit.probe, "3002"]

  sensitiveword:
    <<: *service
    command: [kob, service, sensitiveword]
    environment:
      <<: *logs
      KOB_SENSITIVEWORD_HOST: 0.0.0.0
      KOB_SENSITIVEWORD_PORT: "3003"
      KOB_SENSITIVEWORD_METRICS_HOST: 0.0.0.0
      KOB_SENSITIVEWORD_METRICS_PORT: "9103"
      KOB_SENSITIVEWORD_TOKEN: ${KOB_SENSITIVEWORD_TOKEN:?run deploy/make-env}
      KOB_SENSITIVEWORD_CHAT_CONTEXT:
      KOB_SENSITIVEWORD_CHAT_KEY:
      KOB_SENSITIVEWORD_CHAT_MODEL:
      KOB_SENSITIVEWORD_CHAT_TIMEOUT:
      KOB_SENSITIVEWORD_CHAT_URL:
      # In that URL, localhost means the host, since nothing else runs in this container.
      KOB_SENSITIVEWORD_CHAT_LOCALHOST: host.docker.internal
    # Only Docker Desktop has this name by itself.
    extra_hosts: ["host.docker.internal:host-gateway"]
    networks: [services, chat]
    healthcheck:
      <<: *health
      test: [CMD, python, -m, servicekit.probe, "3003"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    logging: *logging
    environment:
      POSTGRES_USER: kob
      POSTGRES_DB: kob
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-env}
    shm_size: 256m
    networks: [data]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      <<: *health
      # Over TCP, because the temporary server of a first start answers on the socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -p, "5432", -U, kob]

  redis:
    <<: *confined
    image: redis:7
    user: redis
    # It holds nothing that must outlast it.
    command: [redis-server, --port, "6379", --save, "", --requirepass, "${REDIS_PASSWORD:?run deploy/make-env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run deploy/make-env}
    tmpfs: ["/data:mode=1777"]
    networks: [data]
    healthcheck:
      <<: *health
      test: [CMD, redis-cli, -e, -p, "6379", ping]

networks:
  public:
  # The way out to the optional chat endpoint.
  chat:
  data:
    internal: true
  services:
    internal: true
  bots:
    internal: true
    # An internal network still reaches the host, unless the host has no address in it.
    driver_opts:
      com.docker.network.bridge.inhibit_ipv4: "true"

volumes:
  backend:
  postgres:
