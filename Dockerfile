FROM docker.io/library/rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY Cargo.toml Cargo.lock build.rs ./
COPY build build
COPY crates crates
COPY fuzz fuzz
COPY src src
COPY static static
COPY templates templates
# With an explicit --target, RUSTFLAGS skips build scripts and proc macros, which cannot be static.
# Without the getrandom_backend flag, a static binary would read random numbers from /dev.
ENV RUSTFLAGS='-C target-feature=+crt-static --cfg getrandom_backend="linux_getrandom"'
# This takes longer than thin LTO, and makes a smaller binary.
ENV CARGO_PROFILE_RELEASE_LTO=fat
# The caches keep compiled dependencies between builds. Cargo goes by modification times, so the
# sources are touched: otherwise an older checkout would get a newer one's cached code.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,id=fusebook-target,target=/target,sharing=locked \
    find . -type f -exec touch {} + \
    && cargo build --release --locked --target host-tuple --target-dir /target \
    && cp "/target/$(rustc --print host-tuple)/release/fusebook" fusebook && mkdir data \
    && bash build/licenses.sh >THIRD-PARTY-LICENSES.txt && gzip -9 THIRD-PARTY-LICENSES.txt

FROM scratch
COPY --from=build /src/fusebook /src/THIRD-PARTY-LICENSES.txt.gz /
COPY LICENSE-APACHE LICENSE-MIT /
COPY --from=build --chown=65532:65532 /src/data /data
USER 65532:65532
ENV FUSEBOOK_HOST=0.0.0.0 XDG_DATA_HOME=/data container=oci
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["/fusebook", "health"]
ENTRYPOINT ["/fusebook"]
