# The route puzzle's program, run as the original is:
#   docker build -t maze-puzzle .
#   docker run --rm -v "$PWD":/tmp maze-puzzle /tmp/map.json 2 Knife
FROM rust:1-slim-bookworm AS build
WORKDIR /source
COPY Cargo.toml Cargo.lock ./
COPY crates crates
RUN cargo build --release --locked --package mazewright-cli --bin maze-puzzle

FROM debian:bookworm-slim
COPY --from=build /source/target/release/maze-puzzle /usr/local/bin/
ENTRYPOINT ["maze-puzzle"]
