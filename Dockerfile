FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY Cargo.toml Cargo.lock build.rs ./
COPY crates crates
COPY src src
COPY static static
COPY templates templates
# With a named target, the flag does not reach build scripts and macros, which cannot be static.
RUN RUSTFLAGS="-C target-feature=+crt-static" cargo build --release --locked --target host-tuple \
    && cp target/*/release/fusebook fusebook

FROM scratch
COPY --from=build /src/fusebook /fusebook
USER 65532:65532
ENV FUSEBOOK_HOST=0.0.0.0
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["/fusebook", "health"]
ENTRYPOINT ["/fusebook"]
