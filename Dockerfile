# Two images: `service` for the backend, matching and sensitiveword, and `botrunner`, which adds the bots' toolchains.

FROM python:3.11-slim-bookworm AS base

FROM base AS build
ENV UV_PROJECT_ENVIRONMENT=/opt/kob UV_PYTHON_DOWNLOADS=never UV_NO_CACHE=1
RUN pip install --no-cache-dir "uv>=0.14,<0.15"
WORKDIR /src
# The dependencies come first, so that a change to the code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM base AS botrunner
# No bubblewrap: Docker's default seccomp profile denies it namespaces, and allows Landlock.
RUN apt-get update \
    && apt-get install -y --no-install-recommends default-jdk-headless g++ libseccomp2 nodejs \
    && rm -rf /var/lib/apt/lists/*
# Not the backend's user, so that what leaves this container owns none of the site's files.
RUN useradd --uid 10002 --no-create-home botrunner
COPY --from=build /opt/kob /opt/kob
ENV PATH=/opt/kob/bin:$PATH
USER 10002:10002
CMD ["kob", "service", "botrunner"]

FROM base AS service
RUN useradd --uid 10001 --no-create-home kob && install -d -o 10001 -g 10001 -m 700 /data
COPY --from=build /opt/kob /opt/kob
ENV PATH=/opt/kob/bin:$PATH KOB_DATA_DIR=/data
USER 10001:10001
CMD ["kob", "service", "backend"]
