version: 2
project_name: snnlab

before:
  hooks:
    - go run . man build/man
    - go run ./ui/web/bundle -o build/snnlab.html
    - mkdir -p build/completions
    - sh -c 'go run . completion bash > build/completions/snnlab.bash'
    - sh -c 'go run . completion zsh > build/completions/_snnlab'
    - sh -c 'go run . completion fish > build/completions/snnlab.fish'
    - sh -c 'go run . completion powershell > build/completions/snnlab.ps1'

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - {src: build/snnlab.html, strip_parent: true}
      - docs/*.md
      - docs/images/*
      - {src: build/completions/*, dst: completions, strip_parent: true}
      - {src: build/man/*, dst: man, strip_parent: true}

release:
  extra_files:
    - glob: build/snnlab.html

checksum:
  extra_files:
    - glob: build/snnlab.html

changelog:
  disable: true
