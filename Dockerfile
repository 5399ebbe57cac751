FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o out/pokebot ./cmd/pokebot
RUN mkdir out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/out/pokebot /usr/local/bin/
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /src/out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV PATH=/usr/local/bin POKEBOT_DB=/data/pokebot.db
HEALTHCHECK --start-period=60s CMD ["pokebot", "health"]
ENTRYPOINT ["pokebot"]
CMD ["serve"]
