name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release-checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the package's version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup default 1.95
      - run: sudo env "PATH=$PATH" "RUSTUP_HOME=$HOME/.rustup" ENGINE=docker bash .ci/release

  draft:
    needs: [ci, release-checks]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: taiki-e/create-gh-release-action@v1
        with:
          changelog: CHANGELOG.md
          draft: true
          token: ${{ github.token }}
      - run: rustup default 1.95
      - run: bash build/licenses.sh --target all >THIRD-PARTY-LICENSES.txt
      - uses: actions/upload-artifact@v4
        with:
          name: licenses
          path: THIRD-PARTY-LICENSES.txt

  binaries:
    needs: draft
    strategy:
      matrix:
        include:
          # Linux binaries are linked statically, as in the Dockerfile, so they run on any distribution.
          - os: ubuntu-24.04
            target: x86_64-unknown-linux-gnu
            flags: -C target-feature=+crt-static --cfg getrandom_backend="linux_getrandom"
          - os: ubuntu-24.04-arm
            target: aarch64-unknown-linux-gnu
            flags: -C target-feature=+crt-static --cfg getrandom_backend="linux_getrandom"
          - os: macos-latest
            target: universal-apple-darwin
          - os: windows-latest
            target: x86_64-pc-windows-msvc
            flags: -C target-feature=+crt-static
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - uses: actions/download-artifact@v4
        with:
          name: licenses
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: fusebook
          target: ${{ matrix.target }}
          locked: true
          include: README.md,CHANGELOG.md,CONTRIBUTING.md,SECURITY.md,LICENSE-APACHE,LICENSE-MIT,THIRD-PARTY-LICENSES.txt,docs,deploy
          checksum: sha256
          token: ${{ github.token }}
        env:
          RUSTFLAGS: ${{ matrix.flags }}

  # Each architecture is built on its own kind of machine, since emulation would take hours.
  images:
    needs: draft
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, architecture: amd64 }
          - { os: ubuntu-24.04-arm, architecture: arm64 }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - id: metadata
        uses: docker/metadata-action@v5
        with:
          images: ghcr.io/${{ github.repository }}
          flavor: latest=false
          tags: type=semver,pattern={{version}}-${{ matrix.architecture }}
      - uses: docker/build-push-action@v6
        with:
          context: .
          push: true
          tags: ${{ steps.metadata.outputs.tags }}
          labels: ${{ steps.metadata.outputs.labels }}

  publish:
    needs: [binaries, images]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Join the architectures into one image
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          version=${GITHUB_REF_NAME#v}
          docker buildx imagetools create --tag "$image:$version" --tag "$image:latest" \
            "$image:$version-amd64" "$image:$version-arm64"
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
