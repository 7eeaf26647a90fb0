FROM swift:6.3-bookworm AS build
COPY . /source
RUN /source/scripts/package

FROM debian:bookworm-slim
COPY --from=build /source/dist/*.deb /tmp/
RUN apt-get update \
  && apt-get install -y --no-install-recommends /tmp/*.deb ffmpeg \
  && rm -rf /tmp/*.deb /var/lib/apt/lists/*
ENTRYPOINT ["retroreel"]
