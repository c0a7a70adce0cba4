version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - containedctx
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - lll
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    lll:
      line-length: 120
      tab-width: 4
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: unused-parameter
        - name: var-naming
        - name: receiver-naming
    # Imports run downward only: ui, then lessons, then model.
    depguard:
      rules:
        model:
          files: ["**/model/**", "!$test"]
          deny:
            - {pkg: snnlab/lessons, desc: the model knows nothing of what is taught}
            - {pkg: snnlab/ui, desc: the model knows nothing of terminals}
            - {pkg: charm.land, desc: the model knows nothing of terminals}
            - {pkg: github.com/charmbracelet, desc: the model knows nothing of terminals}
        lessons:
          files: ["**/lessons/**"]
          deny:
            - {pkg: snnlab/ui, desc: lessons know nothing of terminals}
            - {pkg: charm.land, desc: lessons know nothing of terminals}
            - {pkg: github.com/charmbracelet, desc: lessons know nothing of terminals}
        output:
          files: ["**/ui/draw/**", "**/ui/picture/**", "**/ui/theme/**", "**/ui/keys/**", "**/ui/link/**", "**/ui/report/**", "**/ui/plain/**"]
          deny:
            - {pkg: snnlab/ui/tui, desc: the screens build on these packages}
            - {pkg: snnlab/ui/cli, desc: the commands build on these packages}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
