FROM swift:6.3-bookworm AS build
COPY . /source
RUN /source/scripts/package

# `docker build --target packages --output dist .` gives the packages alone.
FROM scratch AS packages
COPY --from=build /source/dist/ /

# Debian 13 has ffmpeg 7, whose ProRes keeps its alpha in every editor.
FROM debian:trixie-slim
COPY --from=build /source/dist/*.deb /tmp/
RUN apt-get update \
  && apt-get install -y --no-install-recommends /tmp/*.deb ffmpeg \
  && rm -rf /tmp/*.deb /var/lib/apt/lists/*
ENTRYPOINT ["retroreel"]
